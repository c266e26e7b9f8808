package dev.tickwork.web.internal.patch.java.util.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mends {@link Pattern}. */
public final class TPattern {
    private TPattern() {}

    /** An empty match at the start makes no empty first part. */
    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        List<String> parts = new ArrayList<>();
        int start = 0;
        Matcher separator = ((Pattern) (Object) this).matcher(text);
        while ((limit <= 0 || parts.size() + 1 < limit) && separator.find()) {
            if (separator.end() > 0) parts.add(text.substring(start, separator.start()));
            start = separator.end();
        }
        parts.add(text.substring(start));
        while (limit == 0
                && start > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[0]);
    }
}
