package dev.tickwork.lobby.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HubFileTest {
    private final Disk disk = new Disk();

    private String read(String text) {
        disk.write(HubFile.NAME, text.getBytes(StandardCharsets.UTF_8));
        return HubFile.read(disk);
    }

    @Test
    void version1IsReadAndWritten() throws IOException {
        String frozen = Files.readString(Path.of("src/test/frozen/hub-v1.txt"));
        HubFile.write(disk, "hub.example:7777");
        assertThat(disk.read(HubFile.NAME, 100))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(frozen);
        assertThat(read(frozen)).isEqualTo("hub.example:7777");
        assertThat(read("\uFEFF" + frozen.replace("\n", " \r\n") + "\r\n")).isEqualTo("hub.example:7777");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "tickwork hub 1", "tickwork hub 2\nhub.example:7777", "tickwork hub 1\nno port"})
    void aDamagedOrNewerFileIsIgnoredAndKept(String text) {
        assertThat(read(text)).isEmpty();
        assertThat(disk.read(HubFile.NAME, 100))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(text);
    }
}
