package dev.tickwork.replay.internal.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** Frames chunks with their lengths and checksums, and refuses to write a file that no reader would take. */
public final class ChunkWriter {
    private final OutputStream stream;
    private int checksum;
    private long bytes;
    private long heldBytes;
    private int chunks;

    public ChunkWriter(FileKind kind, OutputStream stream) throws IOException {
        this.stream = stream;
        ByteBuffer preamble = ByteBuffer.allocate(Format.PREAMBLE_BYTES);
        preamble.put(kind.signature()).putShort((short) kind.format).flip();
        checksum = Format.checksum(0, preamble);
        send(preamble);
    }

    /** Writes a whole file: these chunks and an end. */
    public static void writeAll(FileKind kind, List<Chunk> chunks, OutputStream out) throws IOException {
        ChunkWriter writer = new ChunkWriter(kind, out);
        for (Chunk chunk : chunks) {
            writer.write(chunk);
        }
        writer.write(Chunk.end());
    }

    public void write(Chunk chunk) throws IOException {
        byte[] body = chunk.body();
        ByteBuffer out = ByteBuffer.allocate(Format.HEAD_BYTES + body.length + Format.CHECKSUM_BYTES);
        heldBytes += chunk.isState() ? 0 : body.length;
        if (bytes + out.capacity() > Format.MAX_FILE_BYTES
                || heldBytes > Format.MAX_HELD_BYTES
                || ++chunks > Format.MAX_CHUNKS) {
            throw new IOException("it has reached the limit of " + (Format.MAX_FILE_BYTES >> 20) + " MB, "
                    + (Format.MAX_HELD_BYTES >> 20) + " MB of inputs or " + Format.MAX_CHUNKS + " chunks");
        }
        out.put(chunk.type).putInt(body.length);
        int headChecksum = Format.checksum(checksum, out.duplicate().flip());
        checksum = Format.checksum(headChecksum, ByteBuffer.wrap(body));
        send(out.putInt(headChecksum).put(body).putInt(checksum).flip());
    }

    private void send(ByteBuffer buffer) throws IOException {
        bytes += buffer.remaining();
        stream.write(buffer.array(), buffer.arrayOffset(), buffer.limit());
    }
}
