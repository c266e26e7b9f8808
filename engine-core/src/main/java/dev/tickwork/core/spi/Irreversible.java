package dev.tickwork.core.spi;

import dev.tickwork.core.Effect;

/** An effect that cannot be taken back, like a file write, and so waits until its tick is confirmed. */
public interface Irreversible extends Effect {}
