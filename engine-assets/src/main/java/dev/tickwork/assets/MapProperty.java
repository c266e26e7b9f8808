package dev.tickwork.assets;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.Names;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.properties.CustomType;
import dev.tickwork.assets.internal.properties.EnumValue;
import dev.tickwork.assets.internal.tiled.Project;
import dev.tickwork.assets.internal.tiled.TiledFiles;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLogger;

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
    private final CustomType customType;
    private final @Nullable String text;
    private final boolean savedAsText;
    private final double number;
    private final @Nullable MapProperties members;
    private final @Nullable List<MapProperty> items;
    private @Nullable String file;
    private volatile @Nullable EnumValue enumValue;

    /** Takes one of {@code text}, {@code members} and {@code items}. The number is NaN if the text is not one. */
    MapProperty(
            MapData data,
            Place place,
            String name,
            CustomType customType,
            @Nullable String text,
            boolean savedAsText,
            double number,
            @Nullable MapProperties members,
            @Nullable List<MapProperty> items) {
        this.data = data;
        this.place = place;
        this.name = name;
        this.customType = customType;
        this.text = text;
        this.savedAsText = savedAsText;
        this.number = number;
        this.members = members;
        this.items = items;
    }

    /** Returns the name of its custom class or enum in Tiled, or the empty string. */
    public String className() {
        return customType.nameInMap();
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
            resolved = Assets.resolve(place.file(), text);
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

    /**
     * Returns the constant with this name, in any letter case and with spaces or hyphens for underscores. An enum that
     * Tiled saved as a number takes its name from the map's project file. Without that file the number is the
     * constant's position, and the log warns that this is wrong for flags.
     */
    public <E extends Enum<E>> E asEnum(Class<E> type) {
        Object[] constants = CONSTANTS.get(type);
        EnumValue value = enumValue();
        if (value != null) {
            int ordinal = value.ordinalIn(constants);
            if (ordinal >= 0) return type.cast(constants[ordinal]);
            throw error("must be one of " + Arrays.toString(constants) + ", not " + text + ", which means " + value);
        }
        for (Object constant : constants) {
            if (text != null && Names.sameWords(text, type.cast(constant).name())) return type.cast(constant);
        }
        if ((int) number != number || number < 0 || number >= constants.length) {
            String wanted = "one of " + Arrays.toString(constants);
            throw isOfUnknownType() ? error("must be " + wanted + ", not " + text + " " + aside()) : expected(wanted);
        }
        E constant = type.cast(constants[(int) number]);
        if (!customType.reported && isOfUnknownType()) {
            customType.reported = true;
            warn(place + ": property " + Place.quote(name) + " is the number " + text + ", which is read as " + constant
                    + "; that is wrong if it holds flags " + aside());
        }
        return constant;
    }

    /**
     * Returns whether an enum that allows several values holds this one. If Tiled saved it as a number, the map's
     * project file must be at hand.
     */
    public boolean hasFlag(Enum<?> flag) {
        EnumValue value = enumValue();
        if (value != null) return value.has(flag, CONSTANTS.get(flag.getDeclaringClass()));
        if (isOfUnknownType()) throw error("is the number " + text + ", whose flags have no names " + aside());
        if (text == null || !savedAsText || !Double.isNaN(number)) throw expected("names of flags");
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf(',', start);
            if (end < 0) end = text.length();
            if (Names.sameWords(text, start, end, flag.name())) return true;
        }
        return false;
    }

    /** Returns what the project says that this number means, or null if it is no number or of no enum there. */
    private @Nullable EnumValue enumValue() {
        if (enumValue != null || text == null || Double.isNaN(number) || customType == CustomType.NONE)
            return enumValue;
        Project.EnumType type = enumType();
        if (type == null) return null;
        enumValue = EnumValue.of(type, text, number, savedAsText);
        if (enumValue == null) throw expected("a value of the project's enum " + type.values());
        return enumValue;
    }

    private Project.@Nullable EnumType enumType() {
        String typeName = customType.nameIn(data.project());
        return typeName == null ? null : data.project().enumType(typeName);
    }

    /** Returns whether it is a number that may be a position or may be flags. */
    private boolean isOfUnknownType() {
        if (Double.isNaN(number) || customType == CustomType.NONE) return false;
        return !"".equals(customType.nameIn(data.project())) && enumType() == null;
    }

    /** A guess must not pass unseen, even in a game that has no logging provider. */
    private static void warn(String message) {
        Logger logger = LoggerFactory.getLogger(MapProperty.class);
        if (logger instanceof NOPLogger) System.err.println(message);
        else logger.warn("{}", message);
    }

    private String aside() {
        return "(the type " + Place.quote(customType.toString()) + " is not known: keep one .tiled-project file that"
                + " defines it in the map's folder or above, or have Tiled save the enum as a string)";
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

    private int argb() {
        if (text == null || !TiledFiles.isColor(text)) throw expected("a colour");
        return TiledFiles.color(text);
    }

    private TickworkException expected(String wanted) {
        String found = text != null ? Place.quote(text) : members != null ? "a class" : "a list";
        return error("must be " + wanted + ", not " + found);
    }

    private TickworkException error(String cause) {
        return place.error("property " + Place.quote(name) + " " + cause);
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
