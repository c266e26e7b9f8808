package dev.tickwork.core;

/** Something that a step asks each machine's view to do, such as a {@link Sound}. A step cannot read the outcome. */
public interface Effect {}
