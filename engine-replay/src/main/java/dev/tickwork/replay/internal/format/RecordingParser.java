package dev.tickwork.replay.internal.format;

import dev.tickwork.core.TickworkException;
import dev.tickwork.replay.internal.format.Recording.Block;
import dev.tickwork.replay.internal.format.Recording.Keyframe;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks a stranger's file from end to end and indexes it, unpacking nothing but its header. */
public final class RecordingParser {
    private final String name;
    private final Source source;
    private final List<Block> blocks = new ArrayList<>();
    private final List<Keyframe> keyframes = new ArrayList<>();
    private @Nullable Header header;
    private @Nullable String crash;
    private boolean crashesAtEnd;
    private byte previousType;
    private int format;
    private long at;
    private long heldBytes;
    private boolean hasLastHeader;
    private @Nullable Supplier<ByteBuffer> lastWhole;
    private int checksum;
    private int position;
    private long tick;

    private RecordingParser(String name, Source source) {
        this.name = name;
        this.source = source;
    }

    public static Recording parse(String name, byte[] bytes) {
        return parse(name, Source.of(bytes));
    }

    public static Recording parse(String name, Source source) {
        if (source.size() > Format.MAX_FILE_BYTES) {
            throw new TickworkException(name + ": is larger than the limit of " + (Format.MAX_FILE_BYTES >> 20)
                    + " MB for a replay or a save");
        }
        byte[] start = new byte[(int) Math.min(source.size(), Format.PREAMBLE_BYTES)];
        source.read(0, start.length).get(start);
        FileKind kind = FileKind.of(start);
        if (kind == null) {
            throw new TickworkException(
                    name + (start.length == 0 ? ": is empty" : ": is not a Tickwork replay or save"));
        }
        return new RecordingParser(name, source).parse(kind);
    }

    private Recording parse(FileKind kind) {
        readPreamble(kind);
        for (int chunks = 1; previousType != Format.END && readChunk(); chunks++) {
            if (chunks > Format.MAX_CHUNKS || position > Format.MAX_POSITIONS) {
                throw new TickworkException(name + ": is longer than the limit of " + Format.MAX_POSITIONS
                        + " ticks or " + Format.MAX_CHUNKS + " chunks");
            }
        }
        boolean endsEarly = previousType != Format.END;
        if (!endsEarly && remaining() > 0) {
            throw damaged(at, "there is more after its end");
        }
        if (header == null || (endsEarly && (kind == FileKind.SAVE || previousType == Format.HEADER))) {
            throw cutShort(kind);
        }
        if (kind == FileKind.SAVE && (position != 1 || keyframes.size() != 1 || !blocks.isEmpty())) {
            throw damaged(at, "a save must hold one state and no steps");
        }
        return new Recording(name, kind, format, header, blocks, keyframes, position, endsEarly, crash, crashesAtEnd);
    }

    private void readPreamble(FileKind kind) {
        if (remaining() < Format.PREAMBLE_BYTES) {
            throw cutShort(kind);
        }
        ByteBuffer preamble = take(Format.PREAMBLE_BYTES);
        byte[] signature = kind.signature();
        if (!preamble.slice(0, signature.length).equals(ByteBuffer.wrap(signature))) {
            throw damaged(0, "its signature is altered, as happens when a file is sent as text");
        }
        format = Short.toUnsignedInt(preamble.getShort(signature.length));
        if (format > kind.format) {
            throw new TickworkException(name + ": is in " + kind.noun + " format " + format
                    + ", newer than this game's " + kind.format + ". Update the game.");
        }
        if (format == 0) {
            throw damaged(signature.length, "there is no format 0");
        }
        checksum = Format.checksum(0, preamble);
    }

    /** Returns false if the file stops before the chunk does. */
    private boolean readChunk() {
        long offset = at;
        if (remaining() < Format.HEAD_BYTES || onlyZerosRemain()) {
            return false;
        }
        ByteBuffer head = take(Format.HEAD_BYTES - Format.CHECKSUM_BYTES);
        // The length has a checksum of its own, or an altered one would pass for an early end.
        expectChecksum(head, offset);
        byte type = head.get();
        long length = Integer.toUnsignedLong(head.getInt());
        boolean isState = type == Format.KEYFRAME || type == Format.JUMP;
        heldBytes += isState ? 0 : length;
        if (length > Format.MAX_CHUNK_BYTES) {
            throw damaged(offset, "a chunk is larger than any may be");
        }
        if (heldBytes > Format.MAX_HELD_BYTES) {
            throw new TickworkException(
                    name + ": has more than the limit of " + (Format.MAX_HELD_BYTES >> 20) + " MB of inputs");
        }
        if (length + Format.CHECKSUM_BYTES > remaining()) {
            return false;
        }
        int checksumBefore = checksum;
        ByteBuffer body = takeBody((int) length);
        expectChecksum(body, offset);
        try {
            index(
                    type,
                    body,
                    new StoredBody(source, offset + Format.HEAD_BYTES, (int) length, checksumBefore, checksum));
        } catch (BufferUnderflowException e) {
            throw damaged(offset, "a chunk is too short");
        } catch (IllegalArgumentException e) {
            throw damaged(offset, String.valueOf(e.getMessage()));
        }
        previousType = type;
        return true;
    }

    /** After a power cut, some file systems leave zeros where the last writes would have gone. */
    private boolean onlyZerosRemain() {
        for (long from = at; from < source.size(); ) {
            // The first byte is nearly always enough.
            ByteBuffer bytes = source.read(from, (int) Math.min(from == at ? 1 : 1 << 20, source.size() - from));
            from += bytes.remaining();
            while (bytes.hasRemaining()) {
                if (bytes.get() != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private void index(byte type, ByteBuffer body, StoredBody stored) {
        require(!hasLastHeader || type == Format.END, "it goes on after its last header");
        boolean isLastHeader = type == Format.HEADER && header != null && format >= Format.FIRST_WITH_CHECKS;
        hasLastHeader |= isLastHeader;
        require(isLastHeader || (type == Format.HEADER) == (header == null), "it must start with its one header");
        require(isLastHeader || crash == null || type == Format.END, "it goes on after a crash");
        switch (type) {
            case Format.HEADER ->
                header = Header.parse(ByteBuffer.wrap(Packing.unpack(Packing.packed(body, Format.MAX_HEADER_BYTES))));
            case Format.INPUTS -> indexInputs(body);
            case Format.CHECKS -> indexChecks(body);
            case Format.KEYFRAME, Format.JUMP -> indexState(type == Format.JUMP, body, stored);
            case Format.CRASH -> {
                crashesAtEnd = body.get() != 0;
                require(!crashesAtEnd || previousType == Format.INPUTS, "its crash follows no step");
                crash = Packing.printable(Packing.getText(body));
            }
            case Format.END -> {}
            default -> throw new IllegalArgumentException("a chunk is of the unknown type " + type);
        }
    }

    private void indexInputs(ByteBuffer body) {
        int steps = Packing.getCount(body);
        require(steps >= 1 && steps <= Format.MAX_BLOCK_STEPS, "a block has too few or too many steps");
        blocks.add(new Block(position, steps, Packing.packed(body, Format.MAX_INPUT_BYTES), null));
        position += steps;
        tick += steps;
    }

    private void indexChecks(ByteBuffer body) {
        require(previousType == Format.INPUTS, "its checks follow no inputs");
        Block block = blocks.get(blocks.size() - 1);
        int width = body.remaining() / block.steps();
        require(
                width >= 1 && width <= Long.BYTES && width * block.steps() == body.remaining(),
                "its checks do not fit their steps");
        blocks.set(blocks.size() - 1, new Block(block.start(), block.steps(), block.packed(), body));
    }

    private void indexState(boolean isJump, ByteBuffer body, StoredBody stored) {
        long stated = body.getLong();
        require(isJump ? stated >= 0 && stated <= Format.MAX_TICK : stated == tick, "a state is at the wrong tick");
        if (isJump) {
            position++;
            tick = stated;
        }
        long digest = body.getLong();
        int form = format >= Format.FIRST_WITH_CHECKS ? body.get() : Format.WHOLE;
        require(form == Format.WHOLE || form == Format.DELTA, "a state is of an unknown form");
        require(form == Format.WHOLE || lastWhole != null, "a delta follows no whole state");
        Supplier<ByteBuffer> packed = stored.from(body.position());
        Packing.packed(body, Format.MAX_STATE_BYTES);
        Keyframe keyframe =
                new Keyframe(position, tick, digest, isJump, packed, form == Format.WHOLE ? null : lastWhole);
        if (form == Format.WHOLE) {
            lastWhole = packed;
        }
        if (keyframes.isEmpty() || keyframes.get(keyframes.size() - 1).position() < position) {
            keyframes.add(keyframe);
        }
    }

    private ByteBuffer take(int length) {
        at += length;
        return source.read(at - length, length);
    }

    private ByteBuffer takeBody(int length) {
        try {
            return take(length);
        } catch (OutOfMemoryError e) {
            throw new TickworkException(
                    name + ": has a chunk of " + length + " bytes, which does not fit in memory", e);
        }
    }

    private long remaining() {
        return source.size() - at;
    }

    private void expectChecksum(ByteBuffer covered, long offset) {
        checksum = Format.checksum(checksum, covered);
        if (take(Format.CHECKSUM_BYTES).getInt() != checksum) {
            throw damaged(offset, "a checksum does not match");
        }
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }

    private TickworkException cutShort(FileKind kind) {
        return new TickworkException(
                name + ": the file ends early, after " + source.size() + " bytes, and holds no usable " + kind.noun);
    }

    private TickworkException damaged(long offset, String problem) {
        return new TickworkException(name + ": is damaged at byte " + offset + ": " + problem);
    }
}
