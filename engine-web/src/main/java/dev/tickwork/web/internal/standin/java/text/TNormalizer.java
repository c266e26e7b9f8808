package dev.tickwork.web.internal.standin.java.text;

import dev.tickwork.web.internal.files.Unicode;

/** Unicode's normal forms, by the browser. */
public final class TNormalizer {
    /** The names are also JavaScript's. */
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence source, Form form) {
        String text = source.toString();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7F) return Unicode.normalize(text, form.name());
        }
        return text; // ASCII is in every form, and a call to the browser copies the text twice.
    }

    public static boolean isNormalized(CharSequence source, Form form) {
        return normalize(source, form).equals(source.toString());
    }
}
