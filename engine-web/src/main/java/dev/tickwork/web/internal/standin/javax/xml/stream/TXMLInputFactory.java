package dev.tickwork.web.internal.standin.javax.xml.stream;

import java.io.IOException;
import java.io.Reader;

/** Reads XML with the browser's parser. It never reads a DOCTYPE, so no entity is expanded and nothing is fetched. */
public final class TXMLInputFactory {
    private TXMLInputFactory() {}

    public static TXMLInputFactory newDefaultFactory() {
        return new TXMLInputFactory();
    }

    /** Has no effect, since the browser's parser has no settings. */
    public void setProperty(String name, Object value) {}

    public TXMLStreamReader createXMLStreamReader(Reader source) throws TXMLStreamException {
        StringBuilder text = new StringBuilder();
        char[] buffer = new char[1 << 12];
        try {
            for (int count; (count = source.read(buffer)) >= 0; ) text.append(buffer, 0, count);
        } catch (IOException e) {
            throw new TXMLStreamException("it cannot be read (" + e.getMessage() + ")", 1);
        }
        return new TDomReader(text.toString());
    }
}
