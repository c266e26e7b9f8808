package dev.tickwork.benchmarks.sprites;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Timed;
import dev.tickwork.benchmarks.sprites.Frames.Extent;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.opengl.GL11C;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One frame of rotated, tinted sprites. The usual scene times submitting it; {@code vertices} adds the vertex shaders,
 * and {@code whole} draws every pixel.
 */
@Fork(
        value = Timed.FORKS,
        jvmArgsPrepend = {Timed.LEAST_HEAP, Timed.MOST_HEAP, Timed.COLLECTOR},
        // As in ./play, this keeps LWJGL on its JNI classes on newer JDKs.
        jvmArgsAppend = "-Djdk.util.jar.version=17")
public class SpritesBenchmark extends Contest {
    /** How much two pictures may differ, as a share of their brightness. Renderers filter and round differently. */
    private static final double TOLERANCE = 0.04;

    @Param({OURS, BASELINE, "libgdx", "libgdx-1000"})
    public String impl = OURS;

    @Param("50000")
    public int size;

    @Param(USUAL)
    public String scene = USUAL;

    /** Returns the name and version of the OpenGL driver. */
    public static String driver() {
        Offscreen offscreen = new Offscreen(canvas -> {});
        try (offscreen) {
            return GL11C.glGetString(GL11C.GL_RENDERER) + ", OpenGL " + GL11C.glGetString(GL11C.GL_VERSION);
        }
    }

    @Setup
    public void setUp() {
        start(create(impl, size, scene));
    }

    /** The operation returns its frame's draw calls. */
    @Override
    public Operation create(String impl, int size, String scene) {
        Extent extent = switch (scene) {
            case USUAL -> Extent.SUBMIT;
            case "vertices" -> Extent.VERTICES;
            case "whole" -> Extent.WHOLE;
            default -> throw unknown("scene", scene);
        };
        return frames(impl, new Swarm(size), extent);
    }

    /** Compares whole frames, whatever the scene. */
    @Override
    public void check(List<String> impls, int size, String scene) {
        ByteBuffer expected = picture(impls.get(0), new Swarm(size));
        for (String impl : impls.subList(1, impls.size())) {
            compare(impl + " and " + impls.get(0), picture(impl, new Swarm(size)), expected);
        }
    }

    static ByteBuffer picture(String impl, Swarm swarm) {
        try (Frames frames = frames(impl, swarm, Extent.WHOLE)) {
            frames.run();
            return frames.pixels();
        }
    }

    static void compare(String who, ByteBuffer picture, ByteBuffer expected) {
        double difference = 0;
        double brightness = 0;
        for (int i = 0; i < expected.capacity(); i++) {
            difference += Math.abs((picture.get(i) & 0xFF) - (expected.get(i) & 0xFF));
            brightness += expected.get(i) & 0xFF;
        }
        // Two black pictures give NaN, and fail too.
        if (!(difference / brightness < TOLERANCE)) {
            throw new Disagreement(
                    who + " drew pictures that differ by " + Math.round(100 * difference / brightness) + "%");
        }
    }

    static Frames frames(String impl, Swarm swarm, Extent extent) {
        Renderer renderer = switch (impl) {
            case OURS -> new TickworkRenderer(swarm);
            case BASELINE -> new Instanced(swarm);
            case "libgdx" -> new GdxRenderer(swarm, GdxRenderer.LARGEST_BATCH);
            case "libgdx-1000" -> new GdxRenderer(swarm, GdxRenderer.DEFAULT_BATCH);
            default -> throw unknown("impl", impl);
        };
        return new Frames(swarm, renderer, extent);
    }
}
