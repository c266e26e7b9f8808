package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.Saves;
import java.nio.file.Path;

/** The title screen in docs/replays.md, which is compiled and not run. */
final class ReplayMenuExample implements Game {
    enum Action {
        PLAY,
        WATCH,
        CONTINUE
    }

    static final Path LAST_GAME = Path.of("last.replay");

    @Override
    public void step(Tick tick) {
        if (tick.anyPressed(Action.PLAY))
            tick.startRun(Replay.recordingTo(LAST_GAME).with("--level", "cave"));
        if (tick.anyPressed(Action.WATCH)) tick.startRun(Replay.playing(LAST_GAME));
        if (tick.anyPressed(Action.CONTINUE)) tick.startRun(Saves.loading("castle"));
    }

    @Override
    public void draw(Canvas canvas) {
        Ending ending = canvas.view().lastEnding();
        if (ending != null && ending.reason() == Ending.Reason.NOT_STARTED) canvas.text(ending.message(), 8, 8);
    }
}
