package dev.tickwork.gl;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Font;
import dev.tickwork.core.spi.Assets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The loaded fonts. The built-in one always stays, since every other falls back on it. */
final class Fonts implements AutoCloseable {
    private final Typeface builtIn =
            new Typeface(Typeface.BUILT_IN, Font.BUILT_IN.name(), Bundled.read("built-in.ttf"), null);
    private final Map<String, Typeface> loaded = new HashMap<>();
    private int lastSerial;

    Typeface get(Font font) {
        if (font.name().equals(Font.BUILT_IN.name())) {
            return builtIn;
        }
        Typeface face = loaded.get(font.name());
        if (face == null) {
            face = new Typeface(++lastSerial, font.name(), Assets.current().read(font.name()), builtIn);
            loaded.put(font.name(), face);
        }
        return face;
    }

    void keepOnly(Set<Asset> needed) {
        for (String name : List.copyOf(loaded.keySet())) {
            if (!needed.contains(Font.of(name))) {
                Objects.requireNonNull(loaded.remove(name)).close();
            }
        }
    }

    @Override
    public void close() {
        keepOnly(Set.of());
        builtIn.close();
    }
}
