package dev.tickwork.assets.internal.json;

import dev.tickwork.assets.internal.Place;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import java.util.AbstractList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value of a JSON document that knows its file, line and key, so that every complaint about it can name them. An
 * absent member and {@code null} are both a missing value, for which the accessors with a fallback return it.
 *
 * <p>Numbers and booleans may be written as strings, so a document built from XML reads the same way.
 */
public final class Json {
    /** The deepest nesting of objects and arrays. */
    public static final int MAX_DEPTH = 200;

    /** The most values in a document, not counting those of {@link #MAX_NUMBERS}. */
    public static final int MAX_VALUES = 2_000_000;

    /** The most elements of arrays that hold only unsigned 32-bit numbers, which are stored compactly. */
    public static final int MAX_NUMBERS = 1 << 25;

    private record Elements(List<Json> inOrder) {}

    private final String file;
    private final int line;
    private final String key;
    private final @Nullable Object value;

    /** Takes a String, Double, Boolean, {@code int[]} of unsigned numbers, or null. */
    public Json(String file, int line, String key, @Nullable Object value) {
        this.file = file;
        this.line = line;
        this.key = key;
        this.value = value;
    }

    /** Returns an object of {@code members}, which are in the same file and must not change afterwards. */
    public static Json object(String file, int line, String key, Map<String, Json> members) {
        return new Json(file, line, key, new Members(line, members));
    }

    /** Returns an array that keeps, and does not copy, {@code elements}. */
    public static Json array(String file, int line, String key, List<Json> elements) {
        return new Json(file, line, key, new Elements(elements));
    }

    /** Reads and parses an asset. */
    public static Json read(String name) {
        return parse(name, Assets.current().readText(name));
    }

    /** Parses text, which messages call {@code file}. */
    public static Json parse(String file, String text) {
        return JsonReader.parse(file, text);
    }

    public Place place() {
        return new Place(file, line);
    }

    /** Returns an exception that says {@code file:line: cause}. */
    public TickworkException error(String cause) {
        return place().error(cause);
    }

    public boolean isMissing() {
        return value == null;
    }

    public boolean isObject() {
        return value instanceof Members;
    }

    public boolean isArray() {
        return value instanceof Elements || value instanceof int[];
    }

    public boolean isText() {
        return value instanceof String;
    }

    public boolean isBoolean() {
        return value instanceof Boolean;
    }

    public boolean has(String key) {
        return isObject() && !get(key).isMissing();
    }

    /** Returns an object's member, which is missing if absent or if this is missing. */
    public Json get(String key) {
        if (value != null && !isObject()) throw expected("an object");
        Json member = value instanceof Members members ? members.get(file, line, key) : null;
        return member == null ? new Json(file, line, key, null) : member;
    }

    /** Returns an object's members in the file's order, or none if this is missing. */
    public Map<String, Json> members() {
        if (value instanceof Members members) return members.all(file, line);
        if (value == null) return Map.of();
        throw expected("an object");
    }

    /** Returns an array's elements, or none if this is missing. */
    public List<Json> elements() {
        if (value instanceof Elements elements) return elements.inOrder;
        if (value == null) return List.of();
        if (!(value instanceof int[] numbers)) throw expected("an array");
        return new AbstractList<>() {
            @Override
            public Json get(int index) {
                return new Json(file, line, key, (double) Integer.toUnsignedLong(numbers[index]));
            }

            @Override
            public int size() {
                return numbers.length;
            }
        };
    }

    /** Returns an array of unsigned 32-bit numbers. The result is not a copy. */
    public int[] unsignedInts() {
        if (value instanceof int[] numbers) return numbers;
        if (value == null) throw expected("an array");
        return elements().stream().mapToInt(Json::unsignedInt).toArray();
    }

    /** Returns the bits of an unsigned 32-bit number. Some tools write the same bits as a negative one. */
    public int unsignedInt() {
        return (int) whole(Integer.MIN_VALUE, 0xFFFF_FFFFL);
    }

    public String text() {
        if (value instanceof String text) return text;
        throw expected("text");
    }

    public String text(String fallback) {
        return value == null ? fallback : text();
    }

    /** Returns a finite number. */
    public double number() {
        double number = value instanceof Double parsed ? parsed : Double.NaN;
        if (value instanceof String text) {
            try {
                number = Double.parseDouble(text);
            } catch (NumberFormatException e) {
                throw expected("a number");
            }
        }
        if (!Double.isFinite(number)) throw expected("a number");
        return number;
    }

    public double number(double fallback) {
        return value == null ? fallback : number();
    }

    /** Returns a whole number from {@code min} to {@code max}. */
    public int integer(int min, int max) {
        return (int) whole(min, max);
    }

    public int integer(int min, int max, int fallback) {
        return value == null ? fallback : integer(min, max);
    }

    /** Returns true or false, which may also be written 1 or 0. */
    public boolean bool(boolean fallback) {
        if (value == null) return fallback;
        return switch (value.toString().strip().toLowerCase(Locale.ROOT)) {
            case "true", "1", "1.0" -> true;
            case "false", "0", "0.0" -> false;
            default -> throw expected("true or false");
        };
    }

    /** Returns an exception that says what this value is, and what it should be. */
    public TickworkException expected(String wanted) {
        String name = key.isEmpty() ? "the document" : Place.quote(key);
        return error(value == null ? name + " is missing" : name + " must be " + wanted + ", not " + this);
    }

    /** Returns the bare value, if its owner's line and its key there say the rest, or else this. */
    Object packed(int ownerLine, String keyInOwner) {
        return value != null && line == ownerLine && key.equals(keyInOwner) ? value : this;
    }

    private long whole(long min, long max) {
        double number = number();
        if (number != Math.rint(number) || number < min || number > max) {
            throw expected("a whole number from " + min + " to " + max);
        }
        return (long) number;
    }

    @Override
    public String toString() {
        if (value instanceof String text) return Place.quote(text);
        if (value instanceof Double number) return number.toString().replaceFirst("\\.0$", "");
        return isObject() ? "an object" : isArray() ? "an array" : String.valueOf(value);
    }
}
