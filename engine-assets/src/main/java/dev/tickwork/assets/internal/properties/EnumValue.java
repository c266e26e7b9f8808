package dev.tickwork.assets.internal.properties;

import dev.tickwork.assets.internal.Names;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.tiled.Project.EnumType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The values of a project's enum that a property holds, and the constants of a game's enum that they stand for. */
public final class EnumValue {
    private static final int MOST_FLAGS = 32;

    private final EnumType type;
    private final int[] chosen;

    private EnumValue(EnumType type, int[] chosen) {
        this.type = type;
        this.chosen = chosen;
    }

    /** Returns what a property's text means, or null if the type has no such value. */
    public static @Nullable EnumValue of(EnumType type, String text, double number, boolean isText) {
        List<String> values = type.values();
        if (isText && values.contains(text)) return new EnumValue(type, new int[] {values.indexOf(text)});
        // The last of 32 flags makes the number negative.
        if ((long) number != number || number < Integer.MIN_VALUE || number > 0xFFFF_FFFFL) return null;
        int bits = (int) (long) number;
        int[] chosen = type.isFlags()
                ? IntStream.range(0, MOST_FLAGS)
                        .filter(i -> (bits >>> i & 1) != 0)
                        .toArray()
                : new int[] {bits};
        return Arrays.stream(chosen).allMatch(i -> i >= 0 && i < values.size()) ? new EnumValue(type, chosen) : null;
    }

    /** Returns the ordinal of the one constant that it stands for, or -1. */
    public int ordinalIn(Object[] constants) {
        if (chosen.length == 1) return ordinalOf(chosen[0], constants);
        // An enum such as NONE, FIRE, ICE, BOTH has a constant for each set of flags, at that set's number.
        if (type.values().isEmpty() || named(0, constants) != 1) return -1;
        int number = 0;
        for (int flag : chosen) {
            if (named(flag, constants) != 1L << flag) return -1;
            number |= 1 << flag;
        }
        return number < constants.length && !isNamed(constants[number]) ? number : -1;
    }

    public boolean has(Enum<?> constant, Object[] constants) {
        for (int value : chosen) {
            int ordinal = ordinalOf(value, constants);
            if (ordinal >= 0 && constants[ordinal].equals(constant)) return true;
        }
        return false;
    }

    /** Goes by name. Where the game spells a value differently, it goes by position, unless that cannot be meant. */
    private int ordinalOf(int value, Object[] constants) {
        int named = named(value, constants);
        if (named >= 0) return named;
        // With more constants than flags, some stand for none or several, and positions say nothing.
        if (value >= constants.length
                || (type.isFlags() && constants.length > type.values().size())) return -1;
        return isNamed(constants[value]) ? -1 : value;
    }

    private int named(int value, Object[] constants) {
        for (int i = 0; i < constants.length; i++) {
            if (Names.sameWords(type.values().get(value), ((Enum<?>) constants[i]).name())) return i;
        }
        return -1;
    }

    private boolean isNamed(Object constant) {
        for (int i = 0; i < type.values().size(); i++) {
            if (Names.sameWords(type.values().get(i), ((Enum<?>) constant).name())) return true;
        }
        return false;
    }

    @Override
    public String toString() {
        return chosen.length == 0
                ? "no flags"
                : Arrays.stream(chosen)
                        .mapToObj(i -> Place.quote(type.values().get(i)))
                        .collect(Collectors.joining(" and "));
    }
}
