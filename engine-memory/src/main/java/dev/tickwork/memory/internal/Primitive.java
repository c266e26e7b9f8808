package dev.tickwork.memory.internal;

import org.jspecify.annotations.Nullable;

/** The primitive types, and how each lies in 32-bit cells. Floats are stored with one canonical NaN. */
enum Primitive {
    BOOLEAN('Z', boolean.class, Boolean.class),
    BYTE('B', byte.class, Byte.class),
    SHORT('S', short.class, Short.class),
    CHAR('C', char.class, Character.class),
    INT('I', int.class, Integer.class),
    LONG('J', long.class, Long.class),
    FLOAT('F', float.class, Float.class),
    DOUBLE('D', double.class, Double.class);

    /** The code of a field that is not primitive. */
    static final char REFERENCE = 'L';

    private static final Primitive[] ALL = values();

    final char code;
    final Class<?> type;
    final Class<?> box;

    Primitive(char code, Class<?> type, Class<?> box) {
        this.code = code;
        this.type = type;
        this.box = box;
    }

    /** Returns the one that {@code type} is or boxes. */
    static @Nullable Primitive of(Class<?> type) {
        for (Primitive primitive : ALL) {
            if (primitive.type == type || primitive.box == type) return primitive;
        }
        return null;
    }

    static @Nullable Primitive withCode(int code) {
        for (Primitive primitive : ALL) {
            if (primitive.code == code) return primitive;
        }
        return null;
    }

    int cells() {
        return this == LONG || this == DOUBLE ? 2 : 1;
    }

    long bits(Object boxed) {
        return switch (this) {
            case BOOLEAN -> (Boolean) boxed ? 1 : 0;
            case CHAR -> (Character) boxed;
            case FLOAT -> Float.floatToIntBits((Float) boxed);
            case DOUBLE -> Double.doubleToLongBits((Double) boxed);
            case BYTE, SHORT, INT, LONG -> ((Number) boxed).longValue();
        };
    }

    Object box(long bits) {
        return switch (this) {
            case BOOLEAN -> Boolean.valueOf(bits != 0);
            case BYTE -> Byte.valueOf((byte) bits);
            case SHORT -> Short.valueOf((short) bits);
            case CHAR -> Character.valueOf((char) bits);
            case INT -> Integer.valueOf((int) bits);
            case LONG -> Long.valueOf(bits);
            case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) bits));
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(bits));
        };
    }

    void put(long bits, int[] cells, int at) {
        if (cells() == 2) Tape.putLong(cells, at, bits);
        else cells[at] = (int) bits;
    }

    long bitsAt(int[] cells, int at) {
        return cells() == 2 ? Tape.longAt(cells, at) : cells[at];
    }

    Object boxAt(int[] cells, int at) {
        return box(bitsAt(cells, at));
    }
}
