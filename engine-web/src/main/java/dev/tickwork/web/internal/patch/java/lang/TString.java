package dev.tickwork.web.internal.patch.java.lang;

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
}
