package dev.tickwork.samples.web;

import dev.tickwork.assets.AsciiMap;
import dev.tickwork.assets.Aseprite;
import dev.tickwork.assets.Legend;
import dev.tickwork.assets.MapLayer;
import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.MapProperties;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.ui.dialogue.Dialogue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads each file in {@code task.txt}, whose lines are a kind and a name, and prints a line about what it found. */
public final class ReadersProbe implements Game {
    static final String PREFIX = "read ";
    static final String DONE = "all read";

    enum Mood {
        CALM,
        ANGRY,
        ASLEEP
    }

    public static void main(String[] args) {
        describeAll().forEach(line -> System.out.println(PREFIX + line));
        System.out.println(DONE);
    }

    static List<String> describeAll() {
        List<String> lines = new ArrayList<>();
        try (Engine engine = Tickwork.game("Readers", ReadersProbe::new)
                .start(Platform.standard(), Options.NONE.with(Options.HEADLESS, true))) {
            List<ImageDecoder> decoders = engine.view().find(Wiring.class).all(ImageDecoder.class);
            for (String task : Assets.current().readText("task.txt").split("\n", -1)) {
                String name = task.substring(task.indexOf(' ') + 1);
                String found;
                try {
                    found = switch (task.substring(0, task.indexOf(' '))) {
                        case "map" -> describe(TileMap.of(name));
                        case "sprite" -> describe(Aseprite.of(name), decoders);
                        case "ascii" -> describe(AsciiMap.of(name));
                        default -> describe(Dialogue.of(name));
                    };
                } catch (TickworkException e) {
                    found = "refused: " + e.getMessage();
                }
                lines.add(name + " " + ascii(found));
            }
        }
        return lines;
    }

    private static String describe(TileMap map) {
        StringBuilder text = new StringBuilder(
                "fingerprint=" + map.fingerprint() + " parts=" + map.parts().size());
        describe(map.properties(), text);
        for (MapLayer layer : map.layers()) {
            long[] tiles = {0};
            if (layer.kind() == MapLayer.Kind.TILES) {
                layer.forEachTile((column, row, tile) -> tiles[0] += (column * 31L + row + 1) * tile.gid());
            }
            text.append(" layer=").append(layer.name()).append(':').append(tiles[0]);
        }
        for (MapObject object : map.objects()) {
            int bits = Float.floatToIntBits(object.x()) * 31 + Float.floatToIntBits(object.bottom());
            for (int i = 0; i < object.pointCount(); i++) {
                bits = (bits * 31 + Float.floatToIntBits(object.pointX(i))) * 31
                        + Float.floatToIntBits(object.pointY(i));
            }
            text.append(" object=").append(object.name()).append(':').append(bits);
            describe(object.properties(), text);
        }
        // An object's errors name its line.
        if (!map.objects().isEmpty())
            text.append(' ').append(map.objects().get(0).error("first").getMessage());
        return text.toString();
    }

    private static void describe(MapProperties properties, StringBuilder text) {
        for (String name : properties.names()) {
            text.append(' ').append(name).append('=');
            try {
                text.append(name.equals("mood") ? properties.getEnum(name, Mood.CALM) : properties.getString(name, ""));
            } catch (TickworkException e) {
                text.append(e.getMessage());
            }
        }
    }

    private static String describe(Aseprite sprite, List<ImageDecoder> decoders) {
        StringBuilder text =
                new StringBuilder("fingerprint=" + sprite.fingerprint() + " " + sprite.tags() + sprite.slices());
        String image = sprite.frame(0).image().name();
        for (ImageDecoder decoder : decoders) {
            if (decoder.accepts(image)) {
                Pixels pixels = decoder.decode(image, plain -> new Pixels(512, 512));
                text.append(" pixels=").append(Arrays.hashCode(pixels.rgba()));
            }
        }
        return text.toString();
    }

    private static String describe(AsciiMap map) {
        Legend legend = Legend.of(8).solid('#').allow('.').allow('\u00E9').allow(0x1F332);
        return "fingerprint=" + map.fingerprint() + " columns="
                + map.load(legend).columns();
    }

    private static String describe(Dialogue dialogue) {
        StringBuilder text = new StringBuilder("fingerprint=" + dialogue.fingerprint());
        for (Dialogue.Line line : dialogue.lines()) {
            text.append(" [" + line.id() + "|" + line.speaker() + "|" + line.text() + "|" + line.next() + line.sets());
            line.choices().forEach(choice -> text.append(" >" + choice.text() + choice.conditions()));
        }
        return text.toString();
    }

    private static String ascii(String text) {
        StringBuilder plain = new StringBuilder();
        for (char c : text.toCharArray())
            plain.append(c >= ' ' && c < 127 ? String.valueOf(c) : "<" + Integer.toHexString(c) + ">");
        return plain.toString();
    }

    @Override
    public void step(Tick tick) {}

    @Override
    public void draw(Canvas canvas) {}
}
