package dev.tickwork.web.internal.standin.javax.xml.stream;

/** The part of StAX that reads elements, attributes and text. Prefixes are dropped from the names of attributes. */
public interface TXMLStreamReader {
    boolean hasNext() throws TXMLStreamException;

    int next() throws TXMLStreamException;

    int getEventType();

    TLocation getLocation();

    String getLocalName();

    int getAttributeCount();

    String getAttributeLocalName(int index);

    String getAttributeValue(int index);

    char[] getTextCharacters();

    int getTextStart();

    int getTextLength();
}
