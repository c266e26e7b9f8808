package dev.tickwork.core.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OldDraftsTest {
    @Test
    void inTheGamesOwnFolderAnOldDraftGoesWhateverItHolds(@TempDir Path folder) throws IOException {
        Path inUse = Files.createFile(folder.resolve("." + UUID.randomUUID() + ".tmp"));
        Path old = Files.writeString(folder.resolve("." + UUID.randomUUID() + ".tmp"), "volume = 1");
        Files.setLastModifiedTime(old, FileTime.from(Instant.now().minusSeconds(90)));
        new FolderStorage(folder).write("settings", new byte[1]);
        assertThat(old).doesNotExist();
        assertThat(inUse).exists();
    }
}
