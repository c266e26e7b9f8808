package dev.tickwork.benchmarks.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.big.BigStateBenchmark;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BigStateTest {
    @Test
    void keepingTheStateLeavesItAsItWas() {
        Contest contest = new BigStateBenchmark();
        assertThatCode(() -> contest.check(contest.contestants(), 300, Contest.USUAL))
                .doesNotThrowAnyException();
    }

    @Test
    @Tag("slow")
    void theReleaseRecordsTheSameGameToTheSameHash(@TempDir Path folder) throws Exception {
        assertThat(new BigRecording(300, 20)
                        .compare(Path.of("../released"), folder)
                        .lastLine())
                .startsWith("ratio=");
        // The last byte of the signature is followed by the format, in two bytes.
        assertThat(Files.readAllBytes(folder.resolve("release.replay"))[9]).isEqualTo((byte) 1);
    }
}
