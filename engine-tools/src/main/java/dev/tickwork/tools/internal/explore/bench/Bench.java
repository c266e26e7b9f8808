package dev.tickwork.tools.internal.explore.bench;

import dev.tickwork.core.Camera;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Hints;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.InputFrame;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateException;
import dev.tickwork.tools.internal.explore.bench.Symptom.Kind;
import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.input.Surroundings;
import dev.tickwork.tools.internal.explore.sight.Lens;
import dev.tickwork.tools.internal.explore.sight.Look;
import dev.tickwork.tools.internal.explore.sight.Observer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's copy of the game. Every call into the game goes through here, so that whatever goes wrong becomes a
 * {@link Mishap} with the input that led to it, and so that the {@link Crew} can see a call that never returns.
 */
public final class Bench implements Surroundings, AutoCloseable {
    private static final int RESERVE_BYTES = 1 << 18;
    private static final int DIFFERENCES_SHOWN = 8;

    public final Observer observer = new Observer();

    /** Odd during a call into the game. */
    final AtomicLong calls = new AtomicLong();

    private final Subject subject;
    private final Hints hints;
    private final Sandbox sandbox;
    private final Snapshot snapshot = new Snapshot();
    private final List<Move[]> rows = new ArrayList<>();
    private final InputFrame sent = new InputFrame();
    private Simulation simulation;
    private Trail base = Trail.START;

    /** Whether the simulation may be spoiled by an exception, or is stuck with the sync test. */
    private boolean needsReplacing;

    private boolean isDrawing;
    /** Room in which to report that the game has filled the heap. */
    private byte @Nullable [] reserve = new byte[RESERVE_BYTES];

    Bench(Subject subject) {
        this.subject = subject;
        hints = subject.hints();
        sandbox = new Sandbox(subject, Map.of());
        sandbox.wiring().get(Run.class).assets().makeCurrent();
        simulation = sandbox.simulation();
    }

    public Subject subject() {
        return subject;
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Returns the input that led to the present state. */
    public Trail trail() {
        return rows.isEmpty() ? base : base.then(rows);
    }

    /** Returns whether the present call, or else the last, is to {@code draw}. */
    boolean isDrawing() {
        return isDrawing;
    }

    /** Returns whether the heap ran out here. Its snapshot and its observer may hold what filled it, so it must go. */
    boolean isSpent() {
        return reserve == null;
    }

    /** Goes to the start of the game, as a new process would build it. */
    public void restart() throws Mishap {
        standAt(Trail.START);
        follow(ask(Kind.STEP_THREW, sandbox::restart));
    }

    /** Works on a simulation that stands at the start of the game. It is not drawn, unless it is this bench's own. */
    public void follow(Simulation fresh) {
        simulation = fresh;
        needsReplacing = false;
        standAt(Trail.START);
    }

    private void standAt(Trail trail) {
        base = trail;
        rows.clear();
    }

    /** Goes to a state that {@link #pack} gave at the end of a trail. */
    public void unpack(byte[] packed, Trail trail) throws Mishap {
        if (needsReplacing) restart();
        standAt(trail);
        call(Kind.UNSAVABLE, () -> simulation.load(Packing.inflate(packed)));
    }

    public byte[] pack() throws Mishap {
        return Packing.deflate(ask(Kind.UNSAVABLE, simulation::toBytes));
    }

    /** Notes the present state, for {@link #goBack}. */
    public void mark() throws Mishap {
        standAt(trail());
        call(Kind.UNSAVABLE, () -> simulation.save(snapshot));
    }

    public void goBack() throws Mishap {
        rows.clear();
        call(Kind.UNSAVABLE, () -> simulation.restore(snapshot));
    }

    public void startSyncTest() {
        simulation.withSyncTest();
        needsReplacing = true;
    }

    /** Runs a tick and checks the game's rules. Returns false if the game ended its run, so that no tick can follow. */
    public boolean step(Move[] row) throws Mishap {
        rows.add(row);
        for (int seat = 0; seat < row.length; seat++) row[seat].writeTo(simulation.input(seat));
        call(Kind.STEP_THREW, simulation::step);
        checkRules();
        List<PlayedEffect> effects = simulation.effects();
        for (int i = 0; i < effects.size(); i++) {
            if (effects.get(i).endsRun()) return false;
        }
        return true;
    }

    public void checkRules() throws Mishap {
        String broken = ask(Kind.BROKEN_RULE, () -> Objects.requireNonNullElse(hints.ruleBrokenIn(simulation), ""));
        if (!broken.isEmpty()) throw new Mishap(Symptom.brokenRule(broken), trail());
    }

    /** Draws on a canvas that shows nothing, as a machine does that has all the players, or else only the last. */
    public void draw(boolean lastSeatOnly) throws Mishap {
        long present = 0;
        for (int seat = 0; seat < simulation.config().seats(); seat++) {
            present |= simulation.lastInput(seat).isPresent() ? 1L << seat : 0;
        }
        Wiring wiring = sandbox.wiring();
        wiring.get(LocalInput.class).setLocalSeats(Math.max(1, lastSeatOnly ? Long.highestOneBit(present) : present));
        // Where the camera points must not depend on what this thread drew before.
        wiring.get(View.class).cut();
        call(Kind.DRAW_THREW, wiring.get(Screen.class)::renderUnseen);
        // What it sent is thrown away, or the view would warn of full queues.
        do wiring.get(LocalInput.class).collect(0, 0, sent);
        while (sent.command() != 0);
    }

    public void beginRun() throws Mishap {
        call(Kind.UNSAVABLE, () -> observer.beginRun(simulation));
    }

    public Look look(int ticks, int age, boolean withHints) throws Mishap {
        double hint = withHints ? ask(Kind.BROKEN_RULE, () -> hints.progressIn(simulation)) : 0;
        Look look = ask(Kind.UNSAVABLE, () -> observer.look(simulation, ticks, age, Double.isFinite(hint) ? hint : 0));
        checkNan();
        return look;
    }

    public long digest() throws Mishap {
        return ask(Kind.UNSAVABLE, () -> observer.digestOf(simulation));
    }

    public long gist(Map<String, Lens> lenses) throws Mishap {
        return ask(Kind.UNSAVABLE, () -> observer.gistOf(simulation, lenses));
    }

    /** Looks for a NaN in the whole state, of which {@link #look} may see only a part. */
    public void searchForNan() throws Mishap {
        call(Kind.UNSAVABLE, () -> observer.readThoroughly(simulation));
        checkNan();
    }

    private void checkNan() throws Mishap {
        String path = observer.strayNan();
        if (path != null) throw new Mishap(Symptom.nan(path), trail());
    }

    /** Saves the state and loads it into a copy. */
    public void checkSaving() throws Mishap {
        call(Kind.UNSAVABLE, () -> simulation.copy());
    }

    /** Returns a digest of the whole state. */
    public long check() throws Mishap {
        return ask(Kind.UNSAVABLE, simulation::check);
    }

    /** Throws unless the state is as in another game, which has had the same input. */
    public void checkAgainst(Simulation earlier) throws Mishap {
        if (ask(Kind.UNSAVABLE, () -> earlier.hash() == simulation.hash())) return;
        throw new Mishap(Symptom.drift(earlier.diff(simulation, DIFFERENCES_SHOWN)), trail());
    }

    private void call(Kind ifItThrows, Runnable work) throws Mishap {
        ask(ifItThrows, () -> {
            work.run();
            return true;
        });
    }

    private <T> T ask(Kind ifItThrows, Supplier<T> work) throws Mishap {
        isDrawing = ifItThrows == Kind.DRAW_THREW;
        calls.incrementAndGet();
        try {
            return work.get();
        } catch (Throwable thrown) { // Kotlin and Lombok throw checked exceptions undeclared.
            if (thrown instanceof OutOfMemoryError) reserve = null;
            needsReplacing = true;
            throw new Mishap(symptomOf(ifItThrows, thrown), trail());
        } finally {
            calls.incrementAndGet();
        }
    }

    private Symptom symptomOf(Kind kind, Throwable thrown) {
        if (thrown instanceof DesyncException desync) return Symptom.desync(desync);
        if (!(thrown instanceof StateException refusal)) return Symptom.thrown(kind, thrown);
        try {
            simulation.hash(); // If that is refused too, its message has the path.
            return Symptom.unsavable(refusal);
        } catch (StateException withPath) {
            return Symptom.unsavable(withPath);
        }
    }

    @Override
    public Camera camera() {
        return sandbox.wiring().get(View.class).camera();
    }

    @Override
    public @Nullable Position thing(int choice) {
        return observer.thing(choice);
    }

    @Override
    public void close() {
        if (isSpent()) sandbox.restart(); // Closing hashes the state, which would fill the heap again.
        sandbox.close();
    }
}
