package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.assets.Slice;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.References;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.core.spi.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A sprite sheet's JSON export, with its frames as a hash or as an array. */
final class Sheet implements Source {
    private static final int DEFAULT_MILLIS = 100;
    private static final int LARGEST_WORD = 0xFFFF;
    private static final Pattern NUMBERED = Pattern.compile("(\\d{1,9})(\\D*+)\\z");

    /**
     * Where a frame is in the sheet's image, and where that goes on its canvas. The size is upright, though a rotated
     * frame is stored turned a quarter clockwise.
     */
    private record Cut(Place place, Slice.Area packed, boolean rotated, int left, int top) {}

    private final String file;
    private final Place imagePlace;
    private final String imageReference;
    private final Warnings warnings = new Warnings();
    private final List<Cut> cuts = new ArrayList<>();
    private final Outline outline;

    private Sheet(String file, Json document) {
        this.file = file;
        if (!document.isObject() || !document.has("frames")) {
            throw document.error("this is not an Aseprite sheet: it has no \"frames\"");
        }
        Json meta = document.get("meta");
        imagePlace = meta.get("image").place();
        imageReference = meta.get("image").text("").strip();
        List<Outline.Frame> frames = frames(document.get("frames"));
        outline = new Outline(frames, tags(meta.get("frameTags"), frames.size()), slices(meta.get("slices")));
    }

    static Sheet read(String file) {
        return new Sheet(file, Json.read(file));
    }

    @Override
    public Outline outline() {
        return outline;
    }

    @Override
    public List<String> warnings() {
        return warnings.list();
    }

    /** Returns the name of the sheet's image. One that names none uses the PNG of its own name. */
    String image() {
        String own = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1, file.lastIndexOf('.'));
        return References.find(imagePlace, "image", imageReference.isEmpty() ? own + ".png" : imageReference);
    }

    @Override
    public IntFunction<int[]> painter(Function<String, Pixels> plain) {
        String image = image();
        Pixels picture = plain.apply(image);
        return index -> unpack(image, picture, index);
    }

    private int[] unpack(String image, Pixels picture, int index) {
        Cut cut = cuts.get(index);
        Slice.Area packed = cut.packed;
        int right = packed.x() + (cut.rotated ? packed.height() : packed.width());
        int bottom = packed.y() + (cut.rotated ? packed.width() : packed.height());
        if (right > picture.width() || bottom > picture.height()) {
            throw cut.place.error("frame " + (index + 1) + " reaches to (" + right + ", " + bottom + "), outside "
                    + image + ", which is " + picture.width() + "x" + picture.height() + "; export the sheet again");
        }
        IntBuffer in =
                ByteBuffer.wrap(picture.rgba()).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        Outline.Frame frame = outline.frames().get(index);
        int[] canvas = new int[frame.width() * frame.height()];
        for (int y = Math.max(0, -cut.top); y < Math.min(packed.height(), frame.height() - cut.top); y++) {
            for (int x = Math.max(0, -cut.left); x < Math.min(packed.width(), frame.width() - cut.left); x++) {
                int column = cut.rotated ? right - 1 - y : packed.x() + x;
                int row = packed.y() + (cut.rotated ? x : y);
                canvas[(cut.top + y) * frame.width() + cut.left + x] = in.get(row * picture.width() + column);
            }
        }
        return canvas;
    }

    private List<Outline.Frame> frames(Json list) {
        Collection<Json> entries = list.isObject() ? inOrder(list.members()) : list.elements();
        if (entries.isEmpty() || entries.size() > Limits.FRAMES) {
            throw list.error(entries.size() + " frames is outside the limits of 1 to " + Limits.FRAMES);
        }
        List<Outline.Frame> frames = new ArrayList<>();
        for (Json entry : entries) {
            Slice.Area packed = area(entry.get("frame"), 0);
            Slice.Area kept = entry.has("spriteSourceSize")
                    ? area(entry.get("spriteSourceSize"), -Limits.COORDINATE)
                    : SliceTrack.allOf(packed);
            Json size = entry.has("sourceSize") ? entry.get("sourceSize") : entry.get("frame");
            int width = number(size.get("w"), 0);
            int height = number(size.get("h"), 0);
            if (!Grid.allows(width, height)) throw size.error(Grid.refusal(width, height));
            // An export with inner padding has it on every side of the packed rectangle.
            int padding = Math.max(0, Math.min(packed.width() - kept.width(), packed.height() - kept.height()) / 2);
            Slice.Area inner = new Slice.Area(
                    packed.x() + padding,
                    packed.y() + padding,
                    packed.width() - 2 * padding,
                    packed.height() - 2 * padding);
            cuts.add(new Cut(entry.place(), inner, entry.get("rotated").bool(false), kept.x(), kept.y()));
            int millis = entry.get("duration").integer(0, LARGEST_WORD, DEFAULT_MILLIS);
            frames.add(new Outline.Frame(width, height, Math.max(1, millis)));
        }
        return List.copyOf(frames);
    }

    /**
     * Returns a hash's frames in the file's order. A formatter may have sorted the keys, putting "hero 10" before
     * "hero 2", so keys that differ only in their last number go by that number.
     */
    private static Collection<Json> inOrder(Map<String, Json> frames) {
        TreeMap<Integer, Json> byNumber = new TreeMap<>();
        Set<List<String>> patterns = new HashSet<>();
        for (Map.Entry<String, Json> frame : frames.entrySet()) {
            Matcher key = NUMBERED.matcher(frame.getKey());
            if (!key.find()) return frames.values();
            patterns.add(List.of(frame.getKey().substring(0, key.start()), key.group(2)));
            byNumber.put(Integer.valueOf(key.group(1)), frame.getValue());
        }
        return patterns.size() == 1 && byNumber.size() == frames.size() ? byNumber.values() : frames.values();
    }

    private List<Tag> tags(Json list, int frames) {
        if (list.elements().size() > Limits.TAGS)
            throw list.error("there are more tags than the limit of " + Limits.TAGS);
        List<Tag> tags = new ArrayList<>();
        for (Json entry : list.elements()) {
            Tag tag = new Tag(
                    entry.get("name").text(),
                    number(entry.get("from"), 0),
                    number(entry.get("to"), 0),
                    direction(entry.get("direction")),
                    entry.get("repeat").integer(0, LARGEST_WORD, 0));
            tags.add(tag.checked(frames, warnings, entry::error));
        }
        return List.copyOf(tags);
    }

    private static Tag.Direction direction(Json value) {
        return switch (value.text("forward").toLowerCase(Locale.ROOT).replaceAll("[-_\\s]", "")) {
            case "forward" -> Tag.Direction.FORWARD;
            case "reverse" -> Tag.Direction.REVERSE;
            case "pingpong" -> Tag.Direction.PINGPONG;
            case "pingpongreverse" -> Tag.Direction.PINGPONG_REVERSE;
            default -> throw value.expected("forward, reverse, pingpong or pingpong_reverse");
        };
    }

    private static List<SliceTrack> slices(Json list) {
        List<SliceTrack> slices = new ArrayList<>();
        int count = 0;
        for (Json entry : list.elements()) {
            List<Json> keys = entry.get("keys").elements();
            count += Math.max(1, keys.size());
            if (count > Limits.SLICE_KEYS)
                throw entry.error("there are more slice keys than the limit of " + Limits.SLICE_KEYS);
            slices.add(new SliceTrack(
                    entry.get("name").text(), keys.stream().map(Sheet::sliceKey).toList()));
        }
        return List.copyOf(slices);
    }

    private static SliceTrack.Key sliceKey(Json key) {
        int least = -Limits.COORDINATE;
        Slice.Area bounds = area(key.get("bounds"), least);
        Slice.Area center = key.has("center") ? area(key.get("center"), least) : SliceTrack.allOf(bounds);
        int pivotX = key.get("pivot").get("x").integer(least, Limits.COORDINATE, 0);
        int pivotY = key.get("pivot").get("y").integer(least, Limits.COORDINATE, 0);
        return new SliceTrack.Key(number(key.get("frame"), 0), new Slice(bounds, center, pivotX, pivotY));
    }

    private static Slice.Area area(Json area, int least) {
        if (!area.isObject()) throw area.expected("an object with x, y, w and h");
        return new Slice.Area(
                number(area.get("x"), least),
                number(area.get("y"), least),
                number(area.get("w"), 0),
                number(area.get("h"), 0));
    }

    private static int number(Json value, int least) {
        return value.integer(least, Limits.COORDINATE);
    }
}
