package dev.tickwork.web.internal.standin.javax.xml.stream;

import org.jspecify.annotations.Nullable;

/** A fault in an XML document. */
public class TXMLStreamException extends Exception {
    private static final long serialVersionUID = 1;

    private final int line;

    TXMLStreamException(String message, int line) {
        super(message);
        this.line = line;
    }

    public @Nullable TLocation getLocation() {
        return () -> line;
    }
}
