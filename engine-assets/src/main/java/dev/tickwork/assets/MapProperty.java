package dev.tickwork.assets;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.tiled.TiledFiles;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.AssetFiles;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The value of one custom property. It is read as whatever it can be read as, whichever type Tiled gave it, so the
 * text "3" is a fine number. Asking for anything else is an error that names file, line and property.
 */
public final class MapProperty {
    private static final ClassValue<Object[]> CONSTANTS = new ClassValue<>() {
        @Override
        protected Object[] computeValue(Class<?> type) {
            return type.getEnumConstants();
        }
    };

    private final MapData data;
    private final Place place;
    private final String name;
    private final String className;
    private final @Nullable String text;
    private final double number;
    private final @Nullable MapProperties members;
    private final @Nullable List<MapProperty> items;
    private @Nullable String file;

    /** Takes one of {@code text}, {@code members} and {@code items}. The number is NaN if the text is not one. */
    MapProperty(
            MapData data,
            Place place,
            String name,
            String className,
            @Nullable String text,
            double number,
            @Nullable MapProperties members,
            @Nullable List<MapProperty> items) {
        this.data = data;
        this.place = place;
        this.name = name;
        this.className = className;
        this.text = text;
        this.number = number;
        this.members = members;
        this.items = items;
    }

    /** Returns the name of its custom class or enum in Tiled, or the empty string. */
    public String className() {
        return className;
    }

    public String asString() {
        if (text == null) throw expected("text");
        return text;
    }

    public int asInt() {
        if ((int) number != number) throw expected("a whole number");
        return (int) number;
    }

    public float asFloat() {
        if (!Float.isFinite((float) number)) throw expected("a number");
        return (float) number;
    }

    public boolean asBoolean() {
        if ("true".equalsIgnoreCase(text) || number == 1) return true;
        if ("false".equalsIgnoreCase(text) || number == 0) return false;
        throw expected("true or false");
    }

    /** Returns a colour as 0xRRGGBB. */
    public int asColor() {
        return argb() & 0xFFFFFF;
    }

    /** Returns a colour's opacity, from 0 to 1. */
    public float asAlpha() {
        return (argb() >>> 24) / 255f;
    }

    /** Returns the asset name of a file, found from the folder of the map, tileset or template that names it. */
    public String asFile() {
        String resolved = file;
        if (resolved == null) {
            if (text == null || text.isBlank()) throw expected("a file");
            resolved = AssetFiles.resolve(place.file(), text);
            file = resolved;
        }
        return resolved;
    }

    /** Returns the object of this map that it points at. For a link that may be unset, see if {@link #asInt} is 0. */
    public MapObject asObject() {
        MapObject object = (int) number == number ? data.objectWithId((int) number) : null;
        if (object == null) throw expected("an object of the map");
        return object;
    }

    /** Returns the constant with this name, in any letter case and with spaces or hyphens for underscores. */
    public <E extends Enum<E>> E asEnum(Class<E> type) {
        Object[] constants = CONSTANTS.get(type);
        for (Object constant : constants) {
            if (text != null && sameWords(text, type.cast(constant).name())) return type.cast(constant);
        }
        // Tiled can save an enum as the number of its value.
        if ((int) number == number && number >= 0 && number < constants.length)
            return type.cast(constants[(int) number]);
        throw expected("one of " + Arrays.toString(constants));
    }

    /** Returns the members of a class property. Tiled saves only those that differ from the class's defaults. */
    public MapProperties asClass() {
        if (members == null) throw expected("a class");
        return members;
    }

    public List<MapProperty> asList() {
        if (items == null) throw expected("a list");
        return items;
    }

    /** Returns whether two names differ only in letter case, spaces, hyphens and underscores. */
    static boolean sameWords(String one, String other) {
        for (int i = 0, k = 0; ; i++, k++) {
            while (i < one.length() && " -_".indexOf(one.charAt(i)) >= 0) i++;
            while (k < other.length() && " -_".indexOf(other.charAt(k)) >= 0) k++;
            if (i == one.length() || k == other.length()) return i == one.length() && k == other.length();
            if (!one.regionMatches(true, i, other, k, 1)) return false;
        }
    }

    private int argb() {
        if (text == null || !TiledFiles.isColor(text)) throw expected("a colour");
        return TiledFiles.color(text);
    }

    private TickworkException expected(String wanted) {
        String found = text != null ? Place.quote(text) : members != null ? "a class" : "a list";
        return place.error("property " + Place.quote(name) + " must be " + wanted + ", not " + found);
    }

    void digest(Digest digest) {
        if (text != null) digest.add(text);
        if (members != null) members.digest(digest.add(-1));
        if (items != null) {
            digest.add(-2).add(items.size());
            items.forEach(item -> item.digest(digest));
        }
    }

    @Override
    public String toString() {
        return name + "=" + (text != null ? text : members != null ? members : items);
    }
}
