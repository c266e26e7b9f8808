package dev.tickwork.tools.internal.explore.report;

import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An HTML page that is written as a tree, so that all text is escaped and none of a game's can become markup. */
final class Page {
    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter out;

    private interface Writing {
        void run() throws XMLStreamException;
    }

    Page() {
        text.write("<!DOCTYPE html>\n");
        try {
            out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Opens an element, with the names and values of its attributes. */
    Page open(String name, Object... attributes) {
        return write(() -> out.writeStartElement(name)).with(attributes);
    }

    /** Writes an element that has no content. */
    Page empty(String name, Object... attributes) {
        return write(() -> out.writeEmptyElement(name)).with(attributes);
    }

    Page text(String content) {
        return write(() -> out.writeCharacters(content));
    }

    Page element(String name, String content, Object... attributes) {
        return open(name, attributes).text(content).close();
    }

    Page close() {
        return write(out::writeEndElement);
    }

    byte[] toBytes() {
        write(out::writeEndDocument).write(out::flush);
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private Page with(Object[] attributes) {
        return write(() -> {
            for (int i = 0; i < attributes.length; i += 2) {
                out.writeAttribute(attributes[i].toString(), attributes[i + 1].toString());
            }
        });
    }

    private Page write(Writing writing) {
        try {
            writing.run();
            return this;
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }
}
