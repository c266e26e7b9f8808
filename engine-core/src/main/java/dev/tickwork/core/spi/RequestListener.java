package dev.tickwork.core.spi;

import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.View;

/** Answers what {@link View#send} asks of this machine. */
@FunctionalInterface
public interface RequestListener {
    void request(ReplayEvent event);
}
