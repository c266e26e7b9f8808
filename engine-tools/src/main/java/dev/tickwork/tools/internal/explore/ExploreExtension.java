package dev.tickwork.tools.internal.explore;

import dev.tickwork.core.spi.Extension;

/** Where the playtester joins the engine. */
public final class ExploreExtension implements Extension {
    public ExploreExtension() {}
}
