package dev.tickwork.render.internal.assets;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Drawing.Shader;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.render.Gpu;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Loads the game's shaders, each when it is first needed. */
public final class Shaders {
    private static final int MAX_SOURCE_BYTES = 256 << 10;

    private final Gpu gpu;
    private final Sources sources;
    private final Map<String, LoadedShader> loaded = new HashMap<>();
    private final BitSet numbersInUse = new BitSet();

    public Shaders(Gpu gpu, Sources sources) {
        this.gpu = gpu;
        this.sources = sources;
    }

    public LoadedShader get(Shader shader) {
        String file = shader.name();
        LoadedShader found = loaded.get(file);
        if (found == null) {
            sources.note(shader, List.of(file));
            found = new LoadedShader(gpu, numbersInUse.nextClearBit(1), file, read(file), false);
            numbersInUse.set(found.number);
            loaded.put(file, found);
        }
        return found;
    }

    /** Compiles a loaded shader from its file again. If that throws, the old one stays. */
    public void reload(Shader shader) {
        loaded.computeIfPresent(
                shader.name(), (file, old) -> new LoadedShader(gpu, old.number, file, read(file), true));
    }

    /** Compiles every shader again, from the source that last worked. */
    public void restore() {
        loaded.replaceAll((file, old) -> new LoadedShader(gpu, old.number, file, old.source, old.edited));
    }

    public void keepOnly(Set<Asset> needed) {
        for (String name : List.copyOf(loaded.keySet())) {
            if (!needed.contains(Shader.of(name))) {
                int number = Objects.requireNonNull(loaded.remove(name)).number;
                gpu.deleteShader(number);
                numbersInUse.clear(number);
                sources.forget(Shader.of(name));
            }
        }
    }

    private static String read(String file) {
        byte[] bytes = Assets.current().read(file);
        if (bytes.length > MAX_SOURCE_BYTES) {
            throw new TickworkException(
                    file + ": is larger than a shader's limit of " + (MAX_SOURCE_BYTES >> 10) + " KB");
        }
        // Some drivers refuse anything but ASCII, even in a comment.
        return Assets.decodeText(bytes).replaceAll("[^\t\n -~]", " ").replaceFirst("(?m)^[ \t]*#[ \t]*version.*$", "");
    }
}
