package dev.tickwork.web.internal.files;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The cursor of {@code xml.js}. */
public interface XmlCursor extends JSObject {
    @JSBody(params = "text", script = "return new tickwork.XmlCursor(text);")
    @SuppressWarnings("DoNotCallSuggester") // An interface cannot have a native method.
    static XmlCursor over(String text) {
        throw new UnsupportedOperationException("TeaVM puts the script here");
    }

    /** Returns why the document is not valid, or null. */
    @JSProperty
    @Nullable
    String getFault();

    @JSProperty
    int getLine();

    /** Moves on, and returns the event by its number in StAX. */
    int next();

    String name();

    String text();

    int attributeCount();

    String attributeName(int index);

    String attributeValue(int index);
}
