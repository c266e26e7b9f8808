package dev.tickwork.samples.inspect;

import static dev.tickwork.samples.inspect.Inspector.printable;

import dev.tickwork.assets.MapLayer;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Pixels;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.regex.Pattern;

/** Describes a Tiled map, and draws it as Tiled's own image export frames it. */
final class MapInspector implements Inspector {
    private static final Pattern NAME = Pattern.compile("(?is).*\\.(tmx|tmj|tsx|tsj|tx|tj)");
    private static final Pattern DIALOGUE =
            Pattern.compile("(?is)(?!.*\"(layers|tilewidth)\"\\s*:).*\"(line|responses)\"\\s*:.*");
    private static final Pattern XML_OR_JSON = Pattern.compile("(?s)[^!-~]*(<[?!a-zA-Z]|\\{\\s*[\"}/]).*");

    private record Portrait(TileMap map, float centerX, float centerY) implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            canvas.clear(Canvas.TRANSPARENT);
            canvas.camera().centerOn(centerX, centerY);
            map.drawStill(canvas);
        }
    }

    @Override
    public String kind() {
        return "a Tiled map";
    }

    @Override
    public boolean accepts(Path file, Start start) {
        return NAME.matcher(file.toString()).matches()
                || (XML_OR_JSON.matcher(start.text).matches()
                        && !DIALOGUE.matcher(start.text).matches());
    }

    @Override
    public String inspect(Request request, PrintStream out) {
        TileMap map = TileMap.of(request.file().toAbsolutePath().toString());
        LongSummaryStatistics gids = new LongSummaryStatistics();
        int tileLayers = 0;
        for (MapLayer layer : map.layers()) {
            long before = gids.getCount();
            layer.forEachTile((column, row, tile) -> gids.accept(tile.gid()));
            tileLayers += layer.kind() == MapLayer.Kind.TILES ? 1 : 0;
            out.println(describe(layer, gids.getCount() - before));
            if (request.list()) {
                layer.objects()
                        .forEach(object -> out.println(printable("  " + object + " " + object.className() + " at ("
                                + object.x() + ", " + object.y() + ") " + object.properties())));
            }
        }
        Path png = request.png();
        if (png != null) {
            draw(map, png);
        }
        return "orientation=" + map.orientation().name().toLowerCase(Locale.ROOT) + " width=" + map.columns()
                + " height=" + map.rows() + " tileLayers=" + tileLayers + " tiles=" + gids.getCount() + " gidSum="
                + gids.getSum() + " objects=" + map.objects().size();
    }

    private static String describe(MapLayer layer, long tiles) {
        String content = switch (layer.kind()) {
            case TILES -> tiles + " tiles";
            case OBJECTS -> layer.objects().size() + " objects";
            case IMAGE -> "an image";
            case GROUP -> "a group";
        };
        return layer + ": " + content + (layer.isVisible() ? "" : ", hidden");
    }

    /** The picture holds the cells, widened by the largest layer offset in each direction. */
    private static void draw(TileMap map, Path png) {
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
        for (MapLayer layer : map.layers()) {
            if (layer.kind() == MapLayer.Kind.GROUP) continue;
            left = Math.max(left, Math.ceil(-layer.offsetX()));
            top = Math.max(top, Math.ceil(-layer.offsetY()));
            right = Math.max(right, Math.ceil(layer.offsetX()));
            bottom = Math.max(bottom, Math.ceil(layer.offsetY()));
        }
        long width = Math.max(1, (long) (left + map.width() + right));
        long height = Math.max(1, (long) (top + map.height() + bottom));
        if (width > Pixels.MAX_SIDE || height > Pixels.MAX_SIDE || width * height > Pixels.MAX_AREA) {
            throw new TickworkException(map + ": a picture of " + width + "x" + height + " is outside the limits: "
                    + Pixels.MAX_SIDE + " pixels a side, " + Pixels.MAX_AREA + " in all");
        }
        float centerX = (float) (map.left() - left + width / 2.0);
        float centerY = (float) (map.top() - top + height / 2.0);
        try (Engine engine = Tickwork.game("Inspect", () -> new Portrait(map, centerX, centerY))
                .size((int) width, (int) height)
                .start("--headless", "--scale=pixel", "--screenshot=" + png.toAbsolutePath())) {
            engine.finish();
        }
    }
}
