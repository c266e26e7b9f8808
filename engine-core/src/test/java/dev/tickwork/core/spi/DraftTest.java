package dev.tickwork.core.spi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
    private static final String SAVE = "\211TWS\r\n\032\n";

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
        List<String> kept = new ArrayList<>(List.of("slot", oldDraftName()));
        Files.writeString(folder.resolve(kept.get(1)), SAVE, ISO_8859_1);
        createOld(oldDraftName(), SAVE + "more");
        createOld(oldDraftName(), SAVE.replace('S', 'R'));
        for (String name : List.of("notes.tmp", ".notes.tmp", ".tickwork-notes.tmp", UUID.randomUUID() + ".tmp")) {
            kept.add(createOld(name, SAVE));
        }
        for (String anotherPrograms : List.of("", "a letter", "\211PNG\r\n\032\n")) {
            kept.add(createOld(oldDraftName(), anotherPrograms));
        }
        save();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(kept);
    }

    private static String oldDraftName() {
        return "." + UUID.randomUUID() + ".tmp";
    }

    private String createOld(String name, String content) throws IOException {
        Files.setLastModifiedTime(
                Files.writeString(folder.resolve(name), content, ISO_8859_1),
                FileTime.from(Instant.now().minusSeconds(90)));
        return name;
    }
}
