package dev.tickwork.tools.internal.inspect.command;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.replay.RunHistory;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Answers a question in place of a playback. It does so on a thread of its own, so that Ctrl+C ends it as it does any run. */
final class QuestionRun implements RunListener, Driver, Reporter {
    private static final int FRAME_MILLIS = 50;

    private final Wiring wiring;
    private final Question question;
    private final Map<String, String> pairs = new LinkedHashMap<>();
    private @Nullable FutureTask<?> task;
    private boolean isCollected;

    QuestionRun(Wiring wiring, Question question) {
        this.wiring = wiring;
        this.question = question;
    }

    @Override
    public void started(Simulation simulation) {
        RunHistory history = wiring.get(RunHistory.class);
        RunHistory.Reel reel = history.reel();
        int first = history.position();
        long lastTick = wiring.get(Run.class).lastTick();
        wiring.get(Steering.class).setDriver(this);
        task = new FutureTask<>(() -> answer(new Walk(reel, first, lastTick), history), null);
        Thread worker = new Thread(task, "tickwork-question");
        worker.setDaemon(true);
        worker.start();
    }

    private void answer(Walk walk, RunHistory history) {
        Map<String, String> answers = new LinkedHashMap<>();
        try {
            question.answer(walk, history, answers);
        } catch (DesyncException e) {
            describe(walk, answers);
            throw e;
        }
        describe(walk, answers);
    }

    private void describe(Walk walk, Map<String, String> answers) {
        Simulation last = walk.simulation();
        pairs.put("ticks", Long.toString(last.tick()));
        pairs.put("hash", String.format("%016x", last.hash()));
        pairs.put("scene", last.sceneName());
        pairs.putAll(answers);
        if (walk.isAtEnd() && walk.reel.crash() != null) {
            System.err.println(walk.reel.name() + " then ends in " + walk.reel.crash());
            pairs.put("crash", Long.toString(last.tick() + 1));
        }
    }

    @Override
    public void advance(int ticksDue) {
        try {
            Objects.requireNonNull(task).get(FRAME_MILLIS, TimeUnit.MILLISECONDS);
            end();
        } catch (TimeoutException stillWorking) {
            // The next frame asks again.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            end();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException own) throw own;
            throw (Error) Objects.requireNonNull(e.getCause());
        }
    }

    private void end() {
        isCollected = true;
        wiring.get(Run.class).end(new Ending(Ending.Reason.QUIT));
    }

    @Override
    public boolean isPlayback() {
        return true;
    }

    /** With {@code --ticks} at the replay's start, the run is over before its question has been answered. */
    @Override
    public boolean isWindingDown() {
        return !isCollected;
    }

    @Override
    public void finish(Map<String, String> lastLine) {
        if (task != null && task.cancel(true)) {
            lastLine.clear();
            lastLine.put("answer", "interrupted");
            return;
        }
        lastLine.remove("played");
        lastLine.putAll(pairs);
    }
}
