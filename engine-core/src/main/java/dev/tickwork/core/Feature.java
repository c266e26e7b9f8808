package dev.tickwork.core;

/** A module's settings for one game, such as its rewind keys or its theme. {@link Tickwork#with} takes them. */
public interface Feature {}
