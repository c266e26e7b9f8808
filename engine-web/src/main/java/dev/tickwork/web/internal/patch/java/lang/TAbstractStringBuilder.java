package dev.tickwork.web.internal.patch.java.lang;

import dev.tickwork.web.internal.bits.NumberWriter;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Mends what {@link StringBuilder} inherits, through which every number becomes text. */
public class TAbstractStringBuilder {
    char[] buffer = {};
    int length;

    private TAbstractStringBuilder() {}

    protected TAbstractStringBuilder insert(int index, float value) {
        return insert(index, NumberWriter.write(value));
    }

    protected TAbstractStringBuilder insert(int index, double value) {
        return insert(index, NumberWriter.write(value));
    }

    protected TAbstractStringBuilder append(@Nullable CharSequence text) {
        return insert(length, String.valueOf(text));
    }

    void insertSpace(int start, int end) {
        if (start < 0 || start > length || end < start) throw new StringIndexOutOfBoundsException();
        original$insertSpace(start, end);
    }

    public void setLength(int newLength) {
        if (newLength < 0) throw new StringIndexOutOfBoundsException();
        if (newLength > length) {
            ensureCapacity(newLength);
            Arrays.fill(buffer, length, newLength, '\0');
        }
        length = newLength;
    }

    public void setCharAt(int index, char c) {
        if (index < 0 || index >= length) throw new StringIndexOutOfBoundsException();
        buffer[index] = c;
    }

    public void getChars(int start, int end, char[] target, int at) {
        Objects.checkFromToIndex(start, end, length);
        System.arraycopy(buffer, start, target, at, end - start);
    }

    public int indexOf(String text, int from) {
        return original$indexOf(text, Math.max(0, Math.min(from, length)));
    }

    protected TAbstractStringBuilder appendCodePoint(int codePoint) {
        if (!Character.isValidCodePoint(codePoint)) throw new IllegalArgumentException();
        return original$appendCodePoint(codePoint);
    }

    /** Keeps the halves of each surrogate pair in order. */
    public TAbstractStringBuilder reverse() {
        original$reverse();
        for (int i = 0; i + 1 < length; i++) {
            char low = buffer[i];
            if (Character.isSurrogatePair(buffer[i + 1], low)) {
                buffer[i] = buffer[i + 1];
                buffer[++i] = low;
            }
        }
        return this;
    }

    protected native TAbstractStringBuilder insert(int index, String text);

    public native void ensureCapacity(int capacity);

    private native void original$insertSpace(int start, int end);

    private native int original$indexOf(String text, int from);

    private native TAbstractStringBuilder original$appendCodePoint(int codePoint);

    private native TAbstractStringBuilder original$reverse();

    protected TAbstractStringBuilder insert(int index, char[] chars, int offset, int count) {
        return original$insert(index, chars, Objects.checkFromIndexSize(offset, count, chars.length), count);
    }

    private native TAbstractStringBuilder original$insert(int index, char[] chars, int offset, int count);
}
