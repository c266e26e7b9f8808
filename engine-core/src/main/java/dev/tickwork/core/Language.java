package dev.tickwork.core;

/** A language that a game offers. */
public interface Language {
    /** Returns its BCP 47 tag, such as {@code ja} or {@code pt-BR}. */
    String tag();

    /** Returns its name in its own words, for a menu. */
    String name();

    boolean isRightToLeft();
}
