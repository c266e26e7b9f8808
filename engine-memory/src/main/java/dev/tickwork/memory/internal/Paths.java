package dev.tickwork.memory.internal;

import dev.tickwork.memory.Handle;
import dev.tickwork.memory.StateException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words places and values for messages. */
final class Paths {
    private static final int MAX_STEPS = 24;
    private static final int MAX_TEXT = 200;

    private Paths() {}

    /** Joins labels, root first, leaving out the middle of a very long path. */
    static String join(List<String> labels) {
        int size = labels.size();
        String path = size <= MAX_STEPS
                ? String.join("", labels)
                : String.join("", labels.subList(0, MAX_STEPS / 2)) + ".(" + (size - MAX_STEPS) + " more)"
                        + String.join("", labels.subList(size - MAX_STEPS / 2, size));
        return path.startsWith(".") ? path.substring(1) : path;
    }

    static StateException at(String path, StateException fault) {
        return new StateException(path, fault.problem(), fault.remedy(), fault.getCause());
    }

    static boolean isLeaf(@Nullable Object value) {
        return value == null
                || value instanceof String
                || value instanceof Enum
                || value instanceof Class
                || value instanceof Handle
                || Primitive.of(value.getClass()) != null;
    }

    static String show(@Nullable Object value) {
        if (value == null) return "null";
        if (value instanceof String text) return '"' + printable(text) + '"';
        if (value instanceof Character letter) return "'" + printable(letter.toString()) + "'";
        if (value instanceof Enum<?> constant) return constant.name();
        if (value instanceof Class<?> type) return type.getTypeName();
        if (value instanceof Handle handle) return typeOf(value) + "(" + printable(handle.name()) + ")";
        return Primitive.of(value.getClass()) != null ? value.toString() : typeOf(value);
    }

    static String typeOf(Object value) {
        Class<?> type = Shapes.canonical(value.getClass());
        if (type == ImmutableListShape.TYPE) return "List.of";
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }

    /** Shortens text and escapes its control characters, since it may come from a stranger's file. */
    static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < Math.min(text.length(), MAX_TEXT); i++) {
            char letter = text.charAt(i);
            if (Character.isISOControl(letter)) shown.append(String.format("\\u%04x", (int) letter));
            else shown.append(letter);
        }
        return text.length() > MAX_TEXT ? shown + "..." : shown.toString();
    }
}
