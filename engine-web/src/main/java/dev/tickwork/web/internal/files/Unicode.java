package dev.tickwork.web.internal.files;

import org.teavm.jso.JSBody;

/** What the browser knows of Unicode, and TeaVM's class library does not. */
public final class Unicode {
    private Unicode() {}

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);
}
