package dev.tickwork.memory.internal;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The bytes of a tree of Boolean, Long, Float, Double, String, List, and Map by name. docs/messages.md specifies them.
 */
public final class ValueBytes {
    static final int MAX_DEPTH = 16;

    private static final int FALSE = 0;
    private static final int TRUE = 1;
    private static final int WHOLE = 2;
    private static final int FLOAT = 3;
    private static final int DOUBLE = 4;
    private static final int TEXT = 5;
    private static final int LIST = 6;
    private static final int NAMED = 7;

    private final byte[] bytes;
    private int at;

    private ValueBytes(byte[] bytes) {
        this.bytes = bytes;
    }

    public static byte[] write(Object tree) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        put(tree, out);
        return out.toByteArray();
    }

    private static void put(Object value, ByteArrayOutputStream out) {
        if (value instanceof Boolean truth) {
            out.write(truth ? TRUE : FALSE);
        } else if (value instanceof Long whole) {
            out.write(WHOLE);
            putNumber((whole << 1) ^ (whole >> 63), out);
        } else if (value instanceof Float single) {
            out.write(FLOAT);
            putBits(Float.floatToIntBits(single), Float.BYTES, out);
        } else if (value instanceof Double wide) {
            out.write(DOUBLE);
            putBits(Double.doubleToLongBits(wide), Double.BYTES, out);
        } else if (value instanceof List<?> list) {
            out.write(LIST);
            putNumber(list.size(), out);
            for (Object element : list) put(element, out);
        } else if (value instanceof Map<?, ?> named) {
            out.write(NAMED);
            putNumber(named.size(), out);
            for (Map.Entry<?, ?> entry : named.entrySet()) {
                putText((String) entry.getKey(), out);
                put(entry.getValue(), out);
            }
        } else {
            out.write(TEXT);
            putText((String) value, out);
        }
    }

    private static void putText(String text, ByteArrayOutputStream out) {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        putNumber(utf8.length, out);
        out.write(utf8, 0, utf8.length);
    }

    private static void putBits(long bits, int count, ByteArrayOutputStream out) {
        for (int i = count - 1; i >= 0; i--) out.write((int) (bits >> (Byte.SIZE * i)));
    }

    private static void putNumber(long number, ByteArrayOutputStream out) {
        long left = number;
        for (; (left >>> 7) != 0; left >>>= 7) out.write((int) left | 0x80);
        out.write((int) left);
    }

    public static Object read(byte[] bytes) {
        ValueBytes in = new ValueBytes(bytes);
        Object tree = in.value(1);
        if (in.at < bytes.length) throw in.damaged("there is more after the end");
        return tree;
    }

    private Object value(int depth) {
        if (depth > MAX_DEPTH) throw damaged("values are nested more than " + MAX_DEPTH + " deep");
        int tag = next();
        return switch (tag) {
            case FALSE, TRUE -> Boolean.valueOf(tag == TRUE);
            case WHOLE -> {
                long zigzag = number();
                yield Long.valueOf((zigzag >>> 1) ^ -(zigzag & 1));
            }
            case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) bits(Float.BYTES)));
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(bits(Double.BYTES)));
            case TEXT -> text();
            case LIST -> list(depth);
            case NAMED -> named(depth);
            default -> throw damaged("a value is of the unknown kind " + tag);
        };
    }

    private List<Object> list(int depth) {
        List<Object> list = new ArrayList<>();
        for (int left = count(); left > 0; left--) list.add(value(depth + 1));
        return list;
    }

    private Map<String, Object> named(int depth) {
        Map<String, Object> named = new LinkedHashMap<>();
        for (int left = count(); left > 0; left--) {
            if (named.put(text(), value(depth + 1)) != null) throw damaged("a name comes twice");
        }
        return named;
    }

    private String text() {
        int length = count();
        byte[] utf8 = Arrays.copyOfRange(bytes, at, at + length);
        String text = new String(utf8, StandardCharsets.UTF_8);
        // Platforms mend bad UTF-8 in different ways, so machines would disagree on it.
        if (!Arrays.equals(text.getBytes(StandardCharsets.UTF_8), utf8)) throw damaged("a text is not UTF-8");
        at += length;
        return text;
    }

    /** Reads a count of things that take at least a byte each. */
    private int count() {
        long count = number();
        if (count < 0 || count > bytes.length - at) throw damaged("it ends early");
        return (int) count;
    }

    private long number() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            int next = next();
            if ((shift == 63 && next > 1) || (shift > 0 && next == 0)) throw damaged("a number is too long");
            number |= (long) (next & 0x7F) << shift;
            if (next < 0x80) return number;
        }
    }

    private long bits(int count) {
        long bits = 0;
        for (int i = 0; i < count; i++) bits = (bits << Byte.SIZE) | next();
        return bits;
    }

    private int next() {
        if (at == bytes.length) throw damaged("it ends early");
        return bytes[at++] & 0xFF;
    }

    private IllegalArgumentException damaged(String cause) {
        return new IllegalArgumentException("the values are damaged at byte " + at + ": " + cause);
    }
}
