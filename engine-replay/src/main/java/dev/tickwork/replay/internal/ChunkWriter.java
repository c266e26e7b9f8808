package dev.tickwork.replay.internal;

import dev.tickwork.core.internal.AtomicFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.List;

/** Frames chunks with their lengths and checksums, and refuses to write a file that no reader would take. */
final class ChunkWriter {
    private final WritableByteChannel channel;
    private int checksum;
    private long bytes;
    private int chunks;

    ChunkWriter(FileKind kind, WritableByteChannel channel) throws IOException {
        this.channel = channel;
        ByteBuffer preamble = ByteBuffer.allocate(Format.PREAMBLE_BYTES);
        preamble.put(kind.signature()).putShort((short) Format.VERSION).flip();
        checksum = Format.checksum(0, preamble);
        send(preamble);
    }

    /** Replaces a file with these chunks and an end, atomically. */
    static void writeFile(Path file, FileKind kind, List<Chunk> chunks) {
        AtomicFiles.write(file, channel -> {
            ChunkWriter writer = new ChunkWriter(kind, channel);
            for (Chunk chunk : chunks) {
                writer.write(chunk);
            }
            writer.write(Chunk.end());
        });
    }

    void write(Chunk chunk) throws IOException {
        byte[] body = chunk.body();
        ByteBuffer out = ByteBuffer.allocate(Format.HEAD_BYTES + body.length + Format.CHECKSUM_BYTES);
        if (bytes + out.capacity() > Format.MAX_FILE_BYTES || ++chunks > Format.MAX_CHUNKS) {
            throw new IOException("it has reached the limit of " + (Format.MAX_FILE_BYTES >> 20) + " MB or "
                    + Format.MAX_CHUNKS + " chunks");
        }
        out.put(chunk.type).putInt(body.length);
        int headChecksum = Format.checksum(checksum, out.duplicate().flip());
        checksum = Format.checksum(headChecksum, ByteBuffer.wrap(body));
        send(out.putInt(headChecksum).put(body).putInt(checksum).flip());
    }

    private void send(ByteBuffer buffer) throws IOException {
        bytes += buffer.remaining();
        while (buffer.hasRemaining()) {
            channel.write(buffer);
        }
    }
}
