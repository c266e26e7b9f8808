package dev.tickwork.web.internal.bits;

import java.lang.reflect.Array;

/** What the site builder calls to check operands, and in place of Java's {@code /} and {@code %}, which only here are WebAssembly's own. */
public final class Arithmetic {
    private Arithmetic() {}

    public static void checkDivisor(int divisor) {
        if (divisor == 0) failDivision();
    }

    public static void checkDivisor(long divisor) {
        if (divisor == 0) failDivision();
    }

    private static void failDivision() {
        throw new ArithmeticException("/ by zero");
    }

    public static void checkArraySize(int size) {
        if (size < 0) throw new NegativeArraySizeException();
    }

    /** Any other range that is out of bounds fails as it is used. */
    public static void checkEmptyRange(Object array, int from, int to) {
        if (from == to && (from < 0 || from > Array.getLength(array))) throw new ArrayIndexOutOfBoundsException();
    }

    public static int divide(int a, int b) {
        checkDivisor(b);
        // The least int divided by -1 is a trap too.
        return b == -1 ? -a : a / b;
    }

    public static long divide(long a, long b) {
        checkDivisor(b);
        return b == -1 ? -a : a / b;
    }

    /** Avoids {@code %}, which TeaVM would lift out of a loop, to a place before its guard. */
    public static int remainder(int a, int b) {
        return a - divide(a, b) * b;
    }

    public static long remainder(long a, long b) {
        return a - divide(a, b) * b;
    }

    public static float remainder(float a, float b) {
        double size = Math.abs((double) a);
        double divisor = Math.abs((double) b);
        if (size < divisor) return a;
        double quotient = size / divisor;
        // A double holds the product of 28 bits and a float's 24, and is too fine to round the quotient to a whole
        // number.
        if (quotient < 0x1p28) return (float) Math.copySign(size - ((int) quotient) * divisor, a);
        return (float) remainder((double) a, (double) b);
    }

    public static double remainder(double a, double b) {
        double size = Math.abs(a);
        double divisor = Math.abs(b);
        if (size < divisor) return a;
        if (!Double.isFinite(a) || !(divisor > 0)) return Double.NaN;
        // Long division of one whole mantissa by the other, ten bits at a time.
        long modulus = Binary.mantissa(divisor);
        long rest = Binary.mantissa(size) % modulus;
        for (int bits = Binary.power(size) - Binary.power(divisor); bits > 0; bits -= 10) {
            rest = (rest << Math.min(bits, 10)) % modulus;
        }
        return Math.copySign(rest * Binary.powerOfTwo(Binary.power(divisor)), a);
    }

    /** Using each operand here also makes TeaVM evaluate them in order, which its own {@code arraycopy} does not. */
    public static void checkCopy(Object source, int from, Object target, int to, int count) {
        if (source == null || target == null) throw new NullPointerException();
        if ((from | to | count) < 0) throw new ArrayIndexOutOfBoundsException();
    }
}
