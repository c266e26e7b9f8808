package dev.tickwork.render.internal.text;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Font;
import dev.tickwork.render.Decoders;
import dev.tickwork.render.internal.assets.Sources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The loaded fonts. The built-in one always stays, since every other falls back on it. */
public final class Fonts implements AutoCloseable {
    private final Decoders decoders;
    private final Sources sources;
    private final LoadedFont builtIn;
    private final Map<String, LoadedFont> loaded = new HashMap<>();
    private int lastSerial;

    public Fonts(Decoders decoders, Sources sources) {
        this.decoders = decoders;
        this.sources = sources;
        builtIn = new LoadedFont(lastSerial, decoders.font(Font.BUILT_IN), null);
    }

    public LoadedFont get(Font font) {
        if (font.name().equals(Font.BUILT_IN.name())) {
            return builtIn;
        }
        LoadedFont face = loaded.get(font.name());
        if (face == null) {
            face = new LoadedFont(++lastSerial, decoders.font(font), builtIn);
            sources.note(font, List.of(font.name()));
            loaded.put(font.name(), face);
        }
        return face;
    }

    public void keepOnly(Set<Asset> needed) {
        for (String name : List.copyOf(loaded.keySet())) {
            if (!needed.contains(Font.of(name))) {
                Objects.requireNonNull(loaded.remove(name)).close();
                sources.forget(Font.of(name));
            }
        }
    }

    @Override
    public void close() {
        keepOnly(Set.of());
        builtIn.close();
    }
}
