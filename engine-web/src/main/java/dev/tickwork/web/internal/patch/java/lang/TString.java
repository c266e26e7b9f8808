package dev.tickwork.web.internal.patch.java.lang;

import dev.tickwork.web.internal.bits.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Additions to {@link String}. */
public final class TString {
    private TString() {}

    public Stream<String> lines() {
        String text = (String) (Object) this;
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') end++;
            lines.add(text.substring(start, end));
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return lines.stream();
    }

    public boolean isBlank() {
        return ((String) (Object) this).strip().isEmpty();
    }

    public boolean startsWith(String prefix, int offset) {
        return ((String) (Object) this).regionMatches(offset, prefix, 0, prefix.length());
    }

    public int indexOf(String part, int from) {
        return original$indexOf(part, Math.min(from, length()));
    }

    public String substring(int start, int end) {
        if (start < 0 || start > end || end > length()) throw new StringIndexOutOfBoundsException();
        return original$substring(start, end);
    }

    public String toUpperCase() {
        return original$toUpperCase().replace("ß", "SS");
    }

    public native int length();

    private native int original$indexOf(String part, int from);

    private native String original$substring(int start, int end);

    private native String original$toUpperCase();

    public int compareToIgnoreCase(String other) {
        return Texts.compareIgnoringCase((String) (Object) this, other);
    }

    public String stripIndent() {
        return Texts.stripIndent((String) (Object) this);
    }
}
