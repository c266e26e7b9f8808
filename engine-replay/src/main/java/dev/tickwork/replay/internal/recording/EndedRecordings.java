package dev.tickwork.replay.internal.recording;

import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The recordings of a window's earlier runs whose files are still being written, so that no frame waits for a disk. */
public final class EndedRecordings implements FrameListener, Reporter, AutoCloseable {
    private final Notices notices;
    private final List<Recorder> writing = new ArrayList<>();

    public EndedRecordings(Notices notices) {
        this.notices = notices;
    }

    /** Ends a recording, and follows it until its file is finished. */
    void add(Recorder recorder) {
        recorder.end();
        writing.add(recorder);
    }

    public boolean isWriting() {
        return !writing.isEmpty();
    }

    @Override
    public void frame(float realSeconds) {
        for (int i = writing.size() - 1; i >= 0; i--) {
            if (writing.get(i).spool().isDone()) {
                writing.remove(i).announceFailure(notices);
            }
        }
    }

    @Override
    public void finish(Map<String, String> lastLine) {
        close();
    }

    @Override
    public void close() {
        for (Recorder recorder : writing) {
            recorder.spool().await();
            recorder.announceFailure(notices);
        }
        writing.clear();
    }
}
