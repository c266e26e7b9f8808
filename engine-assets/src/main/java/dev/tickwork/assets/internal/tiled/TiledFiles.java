package dev.tickwork.assets.internal.tiled;

import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;

/** Opens Tiled's files, and reads the kinds of value that they share. */
public final class TiledFiles {
    /** The largest coordinate or size, in pixels. */
    public static final int MAX_PIXELS = 1_000_000_000;

    private TiledFiles() {}

    /** Returns a map, tileset or template in the layout of Tiled's JSON, whether the file holds XML or JSON. */
    public static Json read(String name, String kind) {
        String text = Assets.current().readText(name);
        int start = 0;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) start++;
        if (start == text.length()) throw new TickworkException(name + ": is empty");
        Json root = switch (text.charAt(start)) {
            case '<' -> TmxReader.parse(name, text, start);
            case '{', '/' -> Json.parse(name, text);
            default ->
                throw new Place(name, 1).error("is not a Tiled " + kind + ": it holds neither XML nor a JSON object");
        };
        // Files from before Tiled 1.0 do not say what they are.
        String found = root.has("type") && root.get("type").isText() ? name(root.get("type")) : kind;
        boolean complete = switch (kind) {
            case "map" -> root.has("layers");
            case "tileset" -> root.has("tilewidth") || root.has("tiles") || root.has("source");
            default -> root.has("object");
        };
        if (!found.equalsIgnoreCase(kind)) throw root.error("is not a Tiled " + kind + " but a " + Place.quote(found));
        if (!complete) throw root.error("is not a Tiled " + kind);
        return root;
    }

    /** Returns a keyword in lower case. */
    public static String word(Json value, String fallback) {
        return value.text(fallback).strip().toLowerCase(Locale.ROOT);
    }

    /** Returns a coordinate or size in pixels, which is 0 if missing. */
    public static float pixels(Json value) {
        double number = value.number(0);
        if (Math.abs(number) > MAX_PIXELS) throw value.expected("within the limit of " + MAX_PIXELS + " either way");
        return (float) number;
    }

    public static float opacity(Json value) {
        return (float) Math.max(0, Math.min(1, value.number(1)));
    }

    /** Returns a colour as 0xAARRGGBB. */
    public static int color(Json value, int fallback) {
        String text = value.text("").strip();
        if (text.isEmpty()) return fallback;
        if (!isColor(text)) throw value.expected("a colour such as #RRGGBB or #AARRGGBB");
        return color(text);
    }

    public static boolean isColor(String text) {
        int start = text.startsWith("#") ? 1 : 0;
        for (int i = start; i < text.length(); i++) {
            if (!HexFormat.isHexDigit(text.charAt(i))) return false;
        }
        return text.length() - start == 6 || text.length() - start == 8;
    }

    /** Returns text that {@link #isColor} accepts as 0xAARRGGBB. */
    public static int color(String text) {
        int start = text.startsWith("#") ? 1 : 0;
        return HexFormat.fromHexDigits(text, start, text.length()) | (text.length() - start == 6 ? 0xFF000000 : 0);
    }

    /** Returns the class of an object or tile, which Tiled 1.9 alone saves as "class" and not "type". */
    public static String className(Json owner) {
        String type = name(owner.get("type"));
        return type.isEmpty() ? name(owner.get("class")) : type;
    }

    /** Returns a name as a game's source would spell it: with no blanks around it, and its accents composed. */
    public static String name(Json value) {
        return name(value.text(""));
    }

    public static String name(String text) {
        return Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
    }
}
