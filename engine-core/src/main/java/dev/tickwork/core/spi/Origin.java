package dev.tickwork.core.spi;

import java.util.Arrays;
import java.util.regex.Pattern;

/** Finds the line of a game that a failure came from, which is seldom where the JDK or the engine threw it. */
public final class Origin {
    private static final Pattern NOT_A_GAME =
            Pattern.compile("(java|jdk|sun|org\\.joml|dev\\.tickwork(?!\\.samples\\.))\\..*");

    private Origin() {}

    /** Returns a file and line, such as {@code Catch.java:31}. */
    public static String of(Throwable failure) {
        StackTraceElement[] trace = failure.getStackTrace();
        return Arrays.stream(trace)
                .filter(frame -> !NOT_A_GAME.matcher(frame.getClassName()).matches())
                .findFirst()
                .or(() -> Arrays.stream(trace).findFirst())
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("an unknown place");
    }
}
