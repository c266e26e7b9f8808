package dev.tickwork.web.internal.patch.java.util;

/** Mends {@link java.util.Base64}, whose decoder would take any text. */
public final class TBase64 {
    private TBase64() {}

    static final class Decoder {
        int[] mapping = {};

        public byte[] decode(String text) {
            byte[] bytes = new byte[text.length()];
            for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Math.min(text.charAt(i), 0xFF);
            return decode(bytes);
        }

        public byte[] decode(byte[] text) {
            int digits = 0;
            while (digits < text.length && text[digits] >= 0 && mapping[text[digits]] >= 0) digits++;
            int end = digits;
            while (end < text.length && text[end] == '=') end++;
            boolean isPaddedRightly = end == digits || end - digits == (-digits & 3);
            if (end < text.length || digits % 4 == 1 || !isPaddedRightly) {
                throw new IllegalArgumentException("Illegal base64 at " + digits);
            }
            return original$decode(text);
        }

        private native byte[] original$decode(byte[] text);
    }
}
