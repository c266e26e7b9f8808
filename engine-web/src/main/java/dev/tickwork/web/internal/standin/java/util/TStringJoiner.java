package dev.tickwork.web.internal.standin.java.util;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@link java.util.StringJoiner}, which TeaVM lacks. */
public final class TStringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private final List<String> parts = new ArrayList<>();
    private @Nullable String whenEmpty;

    public TStringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public TStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public TStringJoiner setEmptyValue(CharSequence text) {
        whenEmpty = text.toString();
        return this;
    }

    public TStringJoiner add(@Nullable CharSequence part) {
        parts.add(String.valueOf(part));
        return this;
    }

    public TStringJoiner merge(TStringJoiner other) {
        return other.parts.isEmpty() ? this : add(String.join(other.delimiter, other.parts));
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return parts.isEmpty() && whenEmpty != null ? whenEmpty : prefix + String.join(delimiter, parts) + suffix;
    }
}
