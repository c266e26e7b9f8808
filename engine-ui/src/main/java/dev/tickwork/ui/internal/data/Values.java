package dev.tickwork.ui.internal.data;

import dev.tickwork.core.Image;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.Assets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Turns a cell into a value. Its faults are {@link IllegalArgumentException}s whose words follow the cell. */
final class Values {
    private static final List<Class<?>> NUMBERS = List.of(
            int.class,
            Integer.class,
            long.class,
            Long.class,
            float.class,
            Float.class,
            double.class,
            Double.class,
            short.class,
            Short.class,
            byte.class,
            Byte.class);
    private static final List<Class<?>> OTHERS =
            List.of(String.class, boolean.class, Boolean.class, Image.class, Sprite.class, Sound.class, Music.class);

    /** The last few are what spreadsheets in other languages save for TRUE and FALSE. */
    private static final List<String> YES =
            List.of("true", "yes", "y", "x", "on", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar");

    private static final List<String> NO = List.of("false", "no", "n", "off", "0", "falsch", "faux", "falso", "onwaar");

    private final String file;
    private final Numbers numbers;

    Values(String file, Numbers numbers) {
        this.file = file;
        this.numbers = numbers;
    }

    static boolean canRead(Class<?> type) {
        return isNumber(type) || type.isEnum() || OTHERS.contains(type);
    }

    static boolean isNumber(Class<?> type) {
        return NUMBERS.contains(type);
    }

    /** Makes "Max HP", "max_hp" and "maxHp" the same. */
    static String folded(String name) {
        StringBuilder folded = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if ("_-. \u00A0\n".indexOf(letter) < 0) folded.append(Character.toLowerCase(letter));
        }
        return folded.toString();
    }

    /** Reads a cell that is not blank. */
    Object read(Class<?> type, String cell) {
        if (type == String.class) return cell;
        if (type == int.class || type == Integer.class)
            return (int) numbers.whole(cell, Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (type == long.class || type == Long.class) return numbers.whole(cell, Long.MIN_VALUE, Long.MAX_VALUE);
        if (type == short.class || type == Short.class)
            return (short) numbers.whole(cell, Short.MIN_VALUE, Short.MAX_VALUE);
        if (type == byte.class || type == Byte.class) return (byte) numbers.whole(cell, Byte.MIN_VALUE, Byte.MAX_VALUE);
        if (type == float.class || type == Float.class) return numbers.toFloat(cell);
        if (type == double.class || type == Double.class) return numbers.toDouble(cell);
        if (type == boolean.class || type == Boolean.class) return truth(cell);
        if (type.isEnum()) return constant(type.getEnumConstants(), cell);
        String name = Assets.resolve(file, cell);
        if (type == Image.class) return Image.of(name);
        if (type == Sprite.class) return Sprite.of(name);
        return type == Sound.class ? Sound.of(name) : Music.of(name);
    }

    private static boolean truth(String cell) {
        String word = cell.startsWith("-") ? cell : folded(cell.replaceFirst("^([01])[.,]0+$", "$1"));
        if (!YES.contains(word) && !NO.contains(word)) throw new IllegalArgumentException("is not yes or no");
        return YES.contains(word);
    }

    private static Object constant(Object[] constants, String cell) {
        for (Object constant : constants) {
            if (nameOf(constant).equals(cell)) return constant;
        }
        for (Object constant : constants) {
            if (folded(nameOf(constant)).equals(folded(cell))) return constant;
        }
        throw new IllegalArgumentException(
                "is not one of " + Arrays.stream(constants).map(Values::nameOf).collect(Collectors.joining(", ")));
    }

    private static String nameOf(Object constant) {
        return ((Enum<?>) constant).name();
    }
}
