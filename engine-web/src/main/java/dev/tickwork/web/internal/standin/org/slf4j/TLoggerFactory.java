package dev.tickwork.web.internal.standin.org.slf4j;

import dev.tickwork.web.internal.page.ConsoleLogger;
import org.slf4j.Logger;

/** SLF4J's own factory searches the class path for a back end. */
public final class TLoggerFactory {
    private TLoggerFactory() {}

    public static Logger getLogger(String name) {
        return new ConsoleLogger(name);
    }

    public static Logger getLogger(Class<?> type) {
        return getLogger(type.getName());
    }
}
