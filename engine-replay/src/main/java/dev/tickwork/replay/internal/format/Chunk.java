package dev.tickwork.replay.internal.format;

import dev.tickwork.core.Simulation;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One piece of a file, on its way out. Compression waits for {@link #body}, so that the writer's thread pays for it. */
public final class Chunk {
    private static final int MAX_CRASH_CHARS = 2000;

    public final byte type;
    private final int sizeUnpacked;
    private byte[] body = {};
    private @Nullable Supplier<byte[]> packing;

    public Chunk(byte type, byte[] plain, byte @Nullable [] toPack) {
        this(
                type,
                plain.length + (toPack == null ? 0 : toPack.length),
                () -> toPack == null ? plain : join(plain, toPack));
    }

    Chunk(byte type, int sizeUnpacked, Supplier<byte[]> packing) {
        this.type = type;
        this.sizeUnpacked = sizeUnpacked;
        this.packing = packing;
    }

    public static Chunk header(Header header) {
        return new Chunk(Format.HEADER, new byte[0], header.toBytes());
    }

    /** Returns a replay's keyframe or jump that holds the simulation's whole state. */
    public static Chunk state(byte type, Simulation simulation) {
        return new StatePacker().state(type, simulation);
    }

    /** Returns a save's one jump. */
    public static Chunk saved(Simulation simulation) {
        ByteBuffer plain = ByteBuffer.allocate(2 * Long.BYTES);
        return new Chunk(
                Format.JUMP,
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
        return packing == null ? body.length : sizeUnpacked;
    }

    public boolean isState() {
        return type == Format.KEYFRAME || type == Format.JUMP;
    }

    public byte[] body() {
        if (packing != null) {
            body = packing.get();
            packing = null;
        }
        return body;
    }

    private static byte[] join(byte[] plain, byte[] toPack) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(plain);
        Packing.pack(toPack, out);
        return out.toByteArray();
    }
}
