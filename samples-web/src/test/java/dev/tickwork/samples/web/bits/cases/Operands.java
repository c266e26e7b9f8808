package dev.tickwork.samples.web.bits.cases;

import java.util.ArrayList;
import java.util.List;

/**
 * The operands of one case, and the text that names them. The first cases of an operation pair every edge value with
 * every other, and the rest are random. They depend on the case's number alone.
 */
public class Operands {
    /** How many cases it takes to pair all the edge values. */
    public static final int PAIRS = 32 * 32;

    private static final int[] INTS = {
        0,
        1,
        -1,
        2,
        -2,
        3,
        -3,
        7,
        10,
        16,
        31,
        32,
        33,
        36,
        63,
        64,
        127,
        128,
        -128,
        -129,
        -149,
        255,
        1023,
        -1074,
        32767,
        65536,
        46341,
        (1 << 24) + 1,
        1 << 30,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE,
        Integer.MIN_VALUE + 1
    };
    private static final long[] LONGS = {
        0,
        1,
        -1,
        2,
        -2,
        3,
        -3,
        7,
        10,
        63,
        64,
        65,
        -64,
        255,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE,
        1L << 31,
        1L << 32,
        (1L << 32) - 1,
        -(1L << 32),
        3037000500L,
        (1L << 53) + 1,
        -(1L << 53) - 1,
        (1L << 60) + (1L << 36) + 1,
        1L << 62,
        999_999_999_999_999_999L,
        1_000_000_000_000_000_000L,
        0x5555555555555555L,
        Long.MAX_VALUE,
        Long.MAX_VALUE - 1,
        Long.MIN_VALUE,
        Long.MIN_VALUE + 1
    };
    private static final float[] FLOATS = {
        0f,
        -0f,
        1,
        -1,
        0.5f,
        -0.5f,
        1.5f,
        -1.5f,
        2.5f,
        -2.5f,
        0.49999997f,
        -0.50000006f,
        0.1f,
        3,
        360,
        1e-3f,
        1e7f,
        8388607.5f,
        8388609,
        0x1p31f,
        -0x1p31f,
        0x1p63f,
        1e30f,
        Float.MIN_VALUE,
        -Float.MIN_VALUE,
        Float.MIN_NORMAL,
        0x1.fffffcp-127f,
        Float.MAX_VALUE,
        -Float.MAX_VALUE,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY,
        Float.NaN
    };
    private static final double[] DOUBLES = {
        0d,
        -0d,
        1,
        -1,
        0.5,
        -0.5,
        1.5,
        -1.5,
        2.5,
        -2.5,
        0.49999999999999994,
        -0.5000000000000001,
        0.1,
        3,
        360,
        1e-3,
        1e7,
        4503599627370495.5,
        4503599627370497d,
        0x1p31,
        -0x1p63,
        0x1p63,
        1e23,
        Double.MIN_VALUE,
        -Double.MIN_VALUE,
        Double.MIN_NORMAL,
        0x1.000001p0,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.NaN
    };
    private static final String CHARS = "aAbBzZ019 \t\n\r,.-_+éÉßñÿµ\u00a0\u0085\u2003ΩωЖж中\u0663\0\u001f";
    private static final String[] WORDS = {
        "",
        " ",
        "a",
        "b",
        "ab",
        "aa",
        "A",
        ",",
        "a,b,,c,,",
        " a b ",
        "abcabc",
        "Ab\nc\r\nd\n",
        "\t x\u2003",
        "true",
        "TRUE",
        "éÉ",
        "Straße",
        "ΩωЖж",
        "中",
        "\ud83d\ude00",
        "a\ud83d\ude00b",
        "12"
    };
    private static final String[] NUMERALS = {
        "",
        " ",
        "-",
        "+",
        ".",
        "0",
        "-0",
        "+7",
        "007",
        " 1",
        "1 ",
        "1.",
        ".5",
        "1e",
        "e1",
        "1e+2",
        "1E-2f",
        "1d",
        "1_0",
        "--1",
        "1.2.3",
        "0x1F",
        "#1f",
        "-0x80000000",
        "0x1.8p1",
        "ff",
        "z",
        "127",
        "128",
        "-128",
        "-129",
        "32768",
        "2147483647",
        "2147483648",
        "-2147483648",
        "-2147483649",
        "4294967295",
        "4294967296",
        "99999999999",
        "9223372036854775807",
        "9223372036854775808",
        "-9223372036854775808",
        "18446744073709551615",
        "18446744073709551616",
        "NaN",
        "-Infinity",
        "Infinityf",
        "1e400",
        "1e-400",
        "1e99999999999",
        "0e99999999999",
        "4.9e-324",
        "2.4703282292062327e-324",
        "2.4703282292062328e-324",
        "1.7976931348623158e308",
        "1.7976931348623159e308",
        "3.4028235e38",
        "3.4028236e38",
        "7.006492321624085e-46",
        "7.006492321624086e-46",
        "16777217",
        "16777217.0000000000000000001",
        "16777219",
        "9007199254740993",
        "9007199254740993.00000000001",
        "1.00000005960464477539062500",
        "1.00000005960464477539062501",
        "\u0663"
    };

    private final List<Object> mutable = new ArrayList<>();
    private final StringBuilder given = new StringBuilder();
    private final int number;
    private int drawn;
    private long random;

    Operands(int number) {
        this.number = number;
        random = number;
    }

    final long bits() {
        random = random * 0x2545F4914F6CDD1DL + 0x9E3779B97F4A7C15L;
        long mixed = (random ^ random >>> 31) * 0xD6E8FEB86659FD93L;
        return mixed ^ mixed >>> 29;
    }

    final int below(int bound) {
        return (int) ((bits() >>> 32) * bound >>> 32);
    }

    /** Returns which edge value to take, or -1 for a random one. */
    private int edge() {
        int position = drawn++;
        if (number < PAIRS && position < 2) return number >> 5 * position & 31;
        return below(number < PAIRS ? 2 : 8) == 0 ? below(32) : -1;
    }

    final <T> T note(T value) {
        given.append(given.length() == 0 ? "" : ", ").append(Text.of(value));
        return value;
    }

    /** Notes an operand that the operation may change. */
    public final <T> T watch(T value) {
        mutable.add(value);
        return note(value);
    }

    final String given() {
        return given.toString();
    }

    final String afterwards() {
        return mutable.isEmpty() ? "" : " leaving " + Text.of(mutable.toArray());
    }

    /** Takes each of a number of choices in turn. */
    public final int choice(int count) {
        return note(number % count);
    }

    public final boolean aBoolean() {
        return note(below(2) == 0);
    }

    public final byte aByte() {
        return note((byte) rawInt());
    }

    public final short aShort() {
        return note((short) rawInt());
    }

    public final char aChar() {
        return note(CHARS.charAt(below(CHARS.length())));
    }

    /** Takes each of Latin-1's characters in turn, then those of other scripts. */
    public final char eachChar() {
        return drawn++ == 0 && number < 256 ? note((char) number) : aChar();
    }

    public final int anInt() {
        return note(rawInt());
    }

    /** Returns an index or a count, which may be just out of range. */
    public final int index() {
        return note(below(2) == 0 ? below(4) : below(11) - 1);
    }

    public final int bitIndex() {
        return note(below(2) == 0 ? 64 * below(4) + below(3) - 1 : below(200));
    }

    public final int radix() {
        return note(new int[] {2, 8, 10, 10, 16, 36, 1, 37}[below(8)]);
    }

    final int rawInt() {
        int edge = edge();
        return edge >= 0 ? INTS[edge] : (int) bits() >> below(32);
    }

    public final long aLong() {
        return note(rawLong());
    }

    final long rawLong() {
        int edge = edge();
        return edge >= 0 ? LONGS[edge] : bits() >> below(64);
    }

    public final float aFloat() {
        return note(rawFloat());
    }

    final float rawFloat() {
        int edge = edge();
        if (edge >= 0) return FLOATS[edge];
        float any = Float.intBitsToFloat((int) bits());
        return below(3) == 0 && !Float.isNaN(any) ? any : (float) ordinary();
    }

    public final double aDouble() {
        return note(rawDouble());
    }

    final double rawDouble() {
        int edge = edge();
        if (edge >= 0) return DOUBLES[edge];
        double any = Double.longBitsToDouble(bits());
        return below(3) == 0 && !Double.isNaN(any) ? any : ordinary();
    }

    /** Returns a number such as games hold: a few thousand at most, and often a round one. */
    final double ordinary() {
        return switch (below(3)) {
            case 0 -> (below(20_001) - 10_000) / 8.0;
            case 1 -> (below(200_001) - 100_000) / 1000.0;
            default -> bits() * 0x1p-53;
        };
    }

    public final float anOrdinaryFloat() {
        return note((float) ordinary());
    }

    public final double anOrdinaryDouble() {
        return note(ordinary());
    }

    public final String aString() {
        return note(rawString());
    }

    final String rawString() {
        if (below(4) > 0) return WORDS[below(WORDS.length)];
        char[] text = new char[below(9)];
        for (int i = 0; i < text.length; i++) text[i] = CHARS.charAt(below(CHARS.length()));
        return new String(text);
    }

    public final String oneOf(String... choices) {
        return note(choices[below(choices.length)]);
    }

    /** Returns a number as text, or something close to one. */
    public final String numeral() {
        if (number < 8 * NUMERALS.length) return note(NUMERALS[number >> 3]);
        StringBuilder text = new StringBuilder(below(3) == 0 ? "-" : "");
        for (int digits = 1 + below(below(2) == 0 ? 4 : 20); digits > 0; digits--) text.append(below(10));
        if (below(2) == 0) {
            text.append('.');
            for (int digits = below(20); digits > 0; digits--) text.append(below(10));
            if (below(2) == 0) text.append('e').append(below(2) == 0 ? below(100) - 60 : below(660) - 340);
        }
        return note(text.toString());
    }
}
