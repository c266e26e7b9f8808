package dev.tickwork.render.internal.assets;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.Gpu;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** A game's shader that the GPU has compiled, and where its uniforms' values go. */
public final class LoadedShader {
    public static final int UNUSED = -1;

    public final int number;

    /** Four starting values for each of the game's uniforms. */
    public final float[] defaults;

    final String source;

    /** Whether this is an edit made while the game runs, which may drop a uniform that the game still sets. */
    final boolean edited;

    private final String file;
    private final Map<String, Integer> offsets = new HashMap<>();

    LoadedShader(Gpu gpu, int number, String file, String source, boolean edited) {
        this.number = number;
        this.file = file;
        this.source = source;
        this.edited = edited;
        Map<String, float[]> uniforms = gpu.compile(number, file, source);
        defaults = new float[uniforms.size() * 4];
        for (Map.Entry<String, float[]> uniform : uniforms.entrySet()) {
            int offset = offsets.size() * 4;
            System.arraycopy(uniform.getValue(), 0, defaults, offset, 4);
            offsets.put(uniform.getKey(), offset);
        }
    }

    /** Returns where a uniform's values go, or {@link #UNUSED} if the GPU dropped it because nothing reads it. */
    public int offsetOf(String uniform) {
        Integer offset = offsets.get(uniform);
        if (offset != null) {
            return offset;
        }
        if (!edited
                && !Pattern.compile("\\buniform\\b[^;]*\\b" + Pattern.quote(uniform) + "\\b")
                        .matcher(source)
                        .find()) {
            throw new TickworkException(file + ": has no uniform named " + uniform);
        }
        offsets.put(uniform, UNUSED);
        return UNUSED;
    }
}
