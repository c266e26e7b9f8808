package dev.tickwork.samples.web.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.samples.web.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ProfileUploadTest {
    private static final String PROFILE = "profiles/player-1.profile";

    @Test
    void aProfileMovesToAnotherBrowserAndADamagedOneIsRefused(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path profile;
        try (Player first = new Player()) {
            first.tab.go(TestSite.page("profileprobe", "")).awaitFirstFrame().press("Enter");
            first.tab.await("new TextDecoder().decode(tickwork.storage.files.get('" + PROFILE + "')?.bytes)"
                    + ".includes('Zoë')");
            profile = first.showFiles().download(PROFILE, folder);
        }
        byte[] bytes = Files.readAllBytes(profile);
        bytes[bytes.length / 2] ^= 1;
        try (Player second = new Player()) {
            second.tab.go(TestSite.page("profileprobe", "")).awaitFirstFrame();
            second.upload(Files.write(folder.resolve("bad.profile"), bytes));
            assertThat(second.notice()).startsWith("bad.profile: cannot be used (it is damaged");
            assertThat(second.answer("Close").storedNames()).doesNotContain(PROFILE);

            // The game goes on with the profile that it read before, and must not write that over the upload.
            assertThat(second.upload(profile).notice()).contains("applies once you reload");
            second.tab.press("Enter").awaitConsole("kept 1 for Zoë");
            second.tab.reload().awaitFirstFrame().press("Enter").awaitConsole("Zoë came 1 times");
        }
    }
}
