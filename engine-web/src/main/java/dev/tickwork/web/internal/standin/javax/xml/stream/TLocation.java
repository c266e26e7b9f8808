package dev.tickwork.web.internal.standin.javax.xml.stream;

/** A place in an XML document. */
public interface TLocation {
    int getLineNumber();
}
