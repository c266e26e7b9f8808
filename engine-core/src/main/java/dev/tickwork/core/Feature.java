package dev.tickwork.core;

/** A module's settings for one game, such as its rewind keys or its theme, or a whole plug-in. {@link Tickwork#with} takes them. */
public interface Feature {}
