package dev.tickwork.web.internal.bits;

/** An exact decimal of zero or more, {@code 0.digits} times ten to the {@code exponent}, with no zero at either end. */
final class Decimal {
    private static final int LIMB = 1_000_000_000;
    private static final int LIMB_DIGITS = 9;

    final String digits;
    final int exponent;

    Decimal(CharSequence digits, int exponent) {
        int start = 0;
        int end = digits.length();
        while (start < end && digits.charAt(start) == '0') start++;
        while (start < end && digits.charAt(end - 1) == '0') end--;
        this.digits = digits.toString().substring(start, end);
        this.exponent = start == end ? Integer.MIN_VALUE / 2 : exponent - start;
    }

    /** Returns {@code mantissa} times two to the {@code power}. Halving is multiplying by five and moving the point. */
    static Decimal of(long mantissa, int power) {
        int[] limbs = new int[4 + Math.abs(power) / 12];
        int used = 0;
        for (long rest = mantissa; rest > 0; rest /= LIMB) limbs[used++] = (int) (rest % LIMB);
        for (int left = Math.abs(power); left > 0; ) {
            long factor = 1;
            for (; left > 0 && factor < LIMB / 5; left--) factor *= power > 0 ? 2 : 5;
            long carry = 0;
            for (int i = 0; i < used; i++) {
                carry += limbs[i] * factor;
                limbs[i] = (int) (carry % LIMB);
                carry /= LIMB;
            }
            if (carry > 0) limbs[used++] = (int) carry;
        }
        char[] text = new char[used * LIMB_DIGITS];
        for (int i = 0, at = text.length; i < used; i++) {
            for (int n = 0, limb = limbs[i]; n < LIMB_DIGITS; n++, limb /= 10) text[--at] = (char) ('0' + limb % 10);
        }
        return new Decimal(new String(text), text.length + Math.min(power, 0));
    }

    int compareTo(Decimal other) {
        return exponent != other.exponent ? exponent - other.exponent : digits.compareTo(other.digits);
    }

    char digit(int index) {
        return index >= 0 && index < digits.length() ? digits.charAt(index) : '0';
    }

    /** Keeps the first digits. */
    Decimal down(int length) {
        return length >= digits.length() ? this : new Decimal(digits.substring(0, Math.max(length, 0)), exponent);
    }

    /** Keeps the first digits, and adds one to the last of them if any were lost. */
    Decimal up(int length) {
        if (length >= digits.length()) return this;
        int last = length - 1;
        while (last >= 0 && digits.charAt(last) == '9') last--;
        if (last < 0) return new Decimal("1", exponent + 1);
        return new Decimal(digits.substring(0, last) + (char) (digits.charAt(last) + 1), exponent);
    }
}
