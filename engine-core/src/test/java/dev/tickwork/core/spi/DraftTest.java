package dev.tickwork.core.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
    @TempDir
    Path folder;

    private void save() {
        AtomicFiles.write(folder.resolve("slot"), new byte[] {1});
    }

    @Test
    void moveThatIsRefusedTwiceIsTriedAgain() throws IOException {
        save();
        Queue<IOException> refusals = new ArrayDeque<>(List.of(
                new AccessDeniedException("slot"), new FileSystemException("slot", null, "used by another process")));
        try (Draft draft = Draft.of(folder.resolve("slot"))) {
            draft.channel().write(ByteBuffer.wrap(new byte[] {2}));
            draft.commit((from, to) -> {
                if (!refusals.isEmpty()) throw refusals.remove();
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
            });
        }
        assertThat(Files.readAllBytes(folder.resolve("slot"))).containsExactly(2);
        assertThat(folder.toFile().list()).containsExactly("slot");
    }

    @Test
    void moveThatIsAlwaysRefusedFailsAndKeepsTheOldFile() throws IOException {
        save();
        try (Draft draft = Draft.of(folder.resolve("slot"))) {
            assertThatThrownBy(() -> draft.commit((from, to) -> {
                        throw new AccessDeniedException("slot");
                    }))
                    .isInstanceOf(AccessDeniedException.class);
        }
        assertThat(Files.readAllBytes(folder.resolve("slot"))).containsExactly(1);
        assertThat(folder.toFile().list()).containsExactly("slot");
    }

    /** Starts a save, makes another beside it, says so and waits to be killed. */
    static final class SlowSaver {
        public static void main(String[] args) {
            AtomicFiles.write(Path.of(args[0], "slow"), channel -> {
                AtomicFiles.write(Path.of(args[0], "slot"), new byte[] {3});
                System.out.println("saving");
                System.in.read();
            });
        }
    }

    @Test
    void saveClearsTheDraftOfAKilledProcessButNotOfALiveOne() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process saver = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), SlowSaver.class.getName(), "" + folder)
                .start();
        try {
            assertThat(saver.inputReader().lines().anyMatch("saving"::equals)).isTrue();
            save();
            assertThat(folder.toFile().list()).hasSize(2).anyMatch(name -> name.endsWith(".tmp"));
        } finally {
            saver.toHandle().destroyForcibly();
            saver.waitFor();
        }
        save();
        assertThat(folder.toFile().list()).containsExactly("slot");
    }

    @Test
    void saveClearsOldDraftsOfTheFirstReleaseAndNothingElse() throws IOException {
        String inUse = "." + UUID.randomUUID() + ".tmp";
        List<String> theirs = List.of("notes.tmp", ".notes.tmp", ".tickwork-notes.tmp", UUID.randomUUID() + ".tmp");
        Files.createFile(folder.resolve(inUse));
        createOld("." + UUID.randomUUID() + ".tmp");
        for (String name : theirs) createOld(name);
        save();
        assertThat(folder.toFile().list())
                .contains("slot", inUse)
                .containsAll(theirs)
                .hasSize(theirs.size() + 2);
    }

    private void createOld(String name) throws IOException {
        Files.setLastModifiedTime(
                Files.createFile(folder.resolve(name)),
                FileTime.from(Instant.now().minusSeconds(90)));
    }
}
