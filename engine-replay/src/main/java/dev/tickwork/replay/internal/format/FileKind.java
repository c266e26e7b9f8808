package dev.tickwork.replay.internal.format;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The two kinds of file that share one format, told apart by their first bytes. */
public enum FileKind {
    REPLAY('R', "replay", 3),

    /** Formats 2 and 3 changed only what a save has no use for: frames, checks and deltas. */
    SAVE('S', "save", 1);

    /** The bytes that say which kind a file is. */
    private static final int TELLING_BYTES = 4;

    public final String noun;

    /** The format that is written, which is the newest that is read. */
    final int format;

    private final char letter;

    FileKind(char letter, String noun, int format) {
        this.format = format;
        this.letter = letter;
        this.noun = noun;
    }

    /** As in PNG, the line ends show up a transfer that treated the file as text. */
    byte[] signature() {
        return new byte[] {(byte) 0x89, 'T', 'W', (byte) letter, '\r', '\n', 0x1A, '\n'};
    }

    public static @Nullable FileKind of(byte[] start) {
        for (FileKind kind : values()) {
            if (start.length >= TELLING_BYTES
                    && Arrays.equals(start, 0, TELLING_BYTES, kind.signature(), 0, TELLING_BYTES)) {
                return kind;
            }
        }
        return null;
    }
}
