package dev.tickwork.web.internal.standin.javax.xml.stream;

import dev.tickwork.web.internal.files.XmlCursor;
import javax.xml.stream.XMLStreamConstants;

/** Reads a document that the browser has parsed. */
final class TDomReader implements TXMLStreamReader {
    private final XmlCursor cursor;
    private int event = XMLStreamConstants.START_DOCUMENT;
    private char[] text = new char[0];

    TDomReader(String document) throws TXMLStreamException {
        cursor = XmlCursor.over(document);
        String fault = cursor.getFault();
        if (fault != null) throw new TXMLStreamException(fault, cursor.getLine());
    }

    @Override
    public boolean hasNext() {
        return event != XMLStreamConstants.END_DOCUMENT;
    }

    @Override
    public int next() {
        event = cursor.next();
        if (event == XMLStreamConstants.CHARACTERS) text = cursor.text().toCharArray();
        return event;
    }

    @Override
    public int getEventType() {
        return event;
    }

    @Override
    public TLocation getLocation() {
        int line = cursor.getLine();
        return () -> line;
    }

    @Override
    public String getLocalName() {
        return cursor.name();
    }

    @Override
    public int getAttributeCount() {
        return cursor.attributeCount();
    }

    @Override
    public String getAttributeLocalName(int index) {
        return cursor.attributeName(index);
    }

    @Override
    public String getAttributeValue(int index) {
        return cursor.attributeValue(index);
    }

    @Override
    public char[] getTextCharacters() {
        return text;
    }

    @Override
    public int getTextStart() {
        return 0;
    }

    @Override
    public int getTextLength() {
        return text.length;
    }
}
