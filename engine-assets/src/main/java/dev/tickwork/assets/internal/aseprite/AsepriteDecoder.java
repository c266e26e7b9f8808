package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Gives the renderer a sprite's pixels. It reads the file afresh each time, which is how repainted art reloads. */
public final class AsepriteDecoder implements ImageDecoder {
    /** For {@link java.util.ServiceLoader}. */
    public AsepriteDecoder() {}

    @Override
    public boolean accepts(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return name.endsWith(Catalog.ALL_FRAMES)
                || lower.endsWith(".aseprite")
                || lower.endsWith(".ase")
                || Source.isSheet(name);
    }

    @Override
    public Pixels decode(String name, Function<String, Pixels> plain) {
        String file = fileOf(name);
        Source source = Source.read(file);
        Catalog catalog = Catalog.of(file, source);
        source.warnings().forEach(catalog::warnOnce);
        List<Outline.Frame> frames = source.outline().frames();
        if (name.equals(file)) return paint(source, plain, Grid.of(file, frames.subList(0, 1)), 1);
        if (!source.outline().equals(catalog.outline())) {
            catalog.warnOnce("changes to its size, frames, durations, tags or slices take effect at the next start");
        }
        // The game holds sprites made from the file as first read, so new pixels go where those point.
        int count = Math.min(frames.size(), catalog.outline().frames().size());
        return paint(source, plain, catalog.grid(), count);
    }

    @Override
    public List<String> sources(String name) {
        String file = fileOf(name);
        return Source.isSheet(file) ? List.of(file, Sheet.read(file).image()) : List.of(file);
    }

    private static String fileOf(String name) {
        return name.endsWith(Catalog.ALL_FRAMES)
                ? name.substring(0, name.length() - Catalog.ALL_FRAMES.length())
                : name;
    }

    private static Pixels paint(Source source, Function<String, Pixels> plain, Grid grid, int frames) {
        IntFunction<int[]> painter = source.painter(plain);
        Pixels picture = new Pixels(grid.width(), grid.height());
        IntBuffer out =
                ByteBuffer.wrap(picture.rgba()).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        for (int i = 0; i < frames; i++) {
            Outline.Frame frame = source.outline().frames().get(i);
            int[] pixels = painter.apply(i);
            int width = Math.min(frame.width(), grid.cellWidth());
            for (int y = 0; y < Math.min(frame.height(), grid.cellHeight()); y++) {
                out.put((grid.y(i) + y) * grid.width() + grid.x(i), pixels, y * frame.width(), width);
            }
        }
        return picture;
    }
}
