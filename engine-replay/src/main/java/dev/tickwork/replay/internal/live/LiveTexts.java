package dev.tickwork.replay.internal.live;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Notices;

/** Reads translations again when their files change. No step can reach them, so the run and its recording go on. */
final class LiveTexts implements FrameListener {
    private final Catalog catalog;
    private final Notices notices;
    private final DataChanges changes = new DataChanges();
    private long seen;

    LiveTexts(Catalog catalog, Notices notices) {
        this.catalog = catalog;
        this.notices = notices;
    }

    @Override
    public void frame(float realSeconds) {
        long count = changes.countAmong(catalog.files());
        if (count == seen) return;
        seen = count;
        try {
            catalog.reread();
            notices.announce("Reloaded");
        } catch (TickworkException e) {
            notices.announce("Reload failed: " + e.getMessage());
        }
    }
}
