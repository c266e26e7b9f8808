package dev.tickwork.replay.internal.format;

import dev.tickwork.core.Simulation;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One piece of a file, on its way out. Compression waits for {@link #body}, so that the writer's thread pays for it. */
public final class Chunk {
    private static final int MAX_CRASH_CHARS = 2000;

    public final byte type;
    private byte[] plain;
    private byte @Nullable [] toPack;

    public Chunk(byte type, byte[] plain, byte @Nullable [] toPack) {
        this.type = type;
        this.plain = plain;
        this.toPack = toPack;
    }

    public static Chunk header(Header header) {
        return new Chunk(Format.HEADER, new byte[0], header.toBytes());
    }

    /** Returns a keyframe or a jump that holds the simulation's state. */
    public static Chunk state(byte type, Simulation simulation) {
        ByteBuffer plain = ByteBuffer.allocate(2 * Long.BYTES);
        return new Chunk(
                type,
                plain.putLong(simulation.tick()).putLong(simulation.hash()).array(),
                simulation.toBytes());
    }

    static Chunk crash(boolean inLastStep, Throwable cause) {
        String text = cause.toString();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(inLastStep ? 1 : 0);
        Packing.putText(text.substring(0, Math.min(text.length(), MAX_CRASH_CHARS)), out);
        return new Chunk(Format.CRASH, out.toByteArray(), null);
    }

    public static Chunk end() {
        return new Chunk(Format.END, new byte[0], null);
    }

    /** Returns the bytes that it holds in memory now. */
    public int size() {
        return plain.length + (toPack == null ? 0 : toPack.length);
    }

    public byte[] body() {
        if (toPack != null) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            out.writeBytes(plain);
            Packing.pack(toPack, out);
            plain = out.toByteArray();
            toPack = null;
        }
        return plain;
    }
}
