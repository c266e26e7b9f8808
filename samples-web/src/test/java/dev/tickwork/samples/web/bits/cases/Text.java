package dev.tickwork.samples.web.bits.cases;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.BaseStream;
import org.joml.Matrix2f;
import org.joml.Matrix3x2f;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Writes a value down exactly, using as little as it can of the library that is being tested. */
final class Text {
    /** A faulty iterator may never end. */
    private static final int MAX_ELEMENTS = 300;

    private Text() {}

    static String of(@Nullable Object value) {
        if (value == null) return "null";
        if (value instanceof Integer) return value.toString();
        // No state keeps the bits of a NaN, and Java leaves them open.
        if (value instanceof Float number) return "float:" + Float.floatToIntBits(number);
        if (value instanceof Double number) return "double:" + Double.doubleToLongBits(number);
        if (value instanceof CharSequence || value instanceof Character) return quoted(value.toString());
        if (value instanceof Collection<?> elements) return listed(elements.iterator()) + elements.size();
        if (value instanceof Map<?, ?> map) return listed(map.entrySet().iterator()) + map.size();
        if (value instanceof Map.Entry<?, ?> entry) return of(entry.getKey()) + "=" + of(entry.getValue());
        if (value instanceof Iterator<?> elements) return listed(elements);
        if (value instanceof BaseStream<?, ?> stream) return listed(stream.iterator());
        if (value instanceof Optional<?> maybe) return "maybe " + of(maybe.orElse(null));
        if (value instanceof OptionalDouble maybe) return maybe.isPresent() ? of(maybe.getAsDouble()) : "empty";
        if (value instanceof DoubleSummaryStatistics s) return all(s.getSum(), s.getAverage(), s.getMin(), s.getMax());
        if (value instanceof OptionalInt maybe) return maybe.isPresent() ? of(maybe.getAsInt()) : "empty";
        if (value instanceof OptionalLong maybe) return maybe.isPresent() ? of(maybe.getAsLong()) : "empty";
        if (value instanceof IntSummaryStatistics s) return all(s.getSum(), s.getAverage(), s.getMin(), s.getMax());
        if (value instanceof LongSummaryStatistics s) return all(s.getSum(), s.getAverage(), s.getMin(), s.getMax());
        if (value instanceof Comparator) return "a comparator";
        if (value instanceof BitSet bits) return bits + " of " + bits.length();
        if (value instanceof Vector2f v) return all(v.x, v.y);
        if (value instanceof Vector2d v) return all(v.x, v.y);
        if (value instanceof Vector2i v) return all(v.x, v.y);
        if (value instanceof Vector3f v) return all(v.x, v.y, v.z);
        if (value instanceof Quaternionf q) return all(q.x, q.y, q.z, q.w);
        if (value instanceof Matrix2f m) return all(m.m00, m.m01, m.m10, m.m11);
        if (value instanceof Matrix3x2f m) return all(m.m00, m.m01, m.m10, m.m11, m.m20, m.m21);
        if (!value.getClass().isArray()) return value.toString();
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) elements.add(Array.get(value, i));
        return listed(elements.iterator());
    }

    private static String all(Object... values) {
        return of(values);
    }

    private static String listed(Iterator<?> elements) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < MAX_ELEMENTS && elements.hasNext(); i++) {
            text.append(i == 0 ? "" : " ").append(of(elements.next()));
        }
        return text.append(']').toString();
    }

    private static String quoted(String value) {
        StringBuilder text = new StringBuilder("\"");
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c >= ' ' && c <= '~') text.append(c);
            else text.append('<').append((int) c).append('>');
        }
        return text.append('"').toString();
    }

    /** Names the class that a game would catch. Messages, and which subclass a bad index throws, differ between JDKs too. */
    static String ofThrown(RuntimeException e) {
        if (e instanceof ArithmeticException) return "ArithmeticException";
        if (e instanceof NullPointerException) return "NullPointerException";
        if (e instanceof IndexOutOfBoundsException) return "IndexOutOfBoundsException";
        if (e instanceof NegativeArraySizeException) return "NegativeArraySizeException";
        if (e instanceof ClassCastException) return "ClassCastException";
        if (e instanceof NumberFormatException) return "NumberFormatException";
        if (e instanceof IllegalArgumentException) return "IllegalArgumentException";
        if (e instanceof IllegalStateException) return "IllegalStateException";
        if (e instanceof NoSuchElementException) return "NoSuchElementException";
        if (e instanceof UnsupportedOperationException) return "UnsupportedOperationException";
        return e instanceof ConcurrentModificationException ? "ConcurrentModificationException" : "another exception";
    }
}
