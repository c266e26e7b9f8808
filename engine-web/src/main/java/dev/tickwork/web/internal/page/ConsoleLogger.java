package dev.tickwork.web.internal.page;

import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/** Sends the engine's and the game's log to the browser's console, from the level INFO up. */
public final class ConsoleLogger extends LegacyAbstractLogger {
    private static final long serialVersionUID = 1;

    public ConsoleLogger(String name) {
        this.name = name;
    }

    @Override
    public boolean isTraceEnabled() {
        return false;
    }

    @Override
    public boolean isDebugEnabled() {
        return false;
    }

    @Override
    public boolean isInfoEnabled() {
        return true;
    }

    @Override
    public boolean isWarnEnabled() {
        return true;
    }

    @Override
    public boolean isErrorEnabled() {
        return true;
    }

    @Override
    protected @Nullable String getFullyQualifiedCallerName() {
        return null;
    }

    @Override
    protected void handleNormalizedLoggingCall(
            Level level,
            @Nullable Marker marker,
            String pattern,
            Object @Nullable [] arguments,
            @Nullable Throwable cause) {
        String method = level == Level.ERROR ? "error" : level == Level.WARN ? "warn" : "info";
        Page.log(method, MessageFormatter.basicArrayFormat(pattern, arguments));
        if (cause != null) Page.logStack(cause);
    }
}
