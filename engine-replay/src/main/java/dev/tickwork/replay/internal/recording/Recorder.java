package dev.tickwork.replay.internal.recording;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.StatePacker;
import dev.tickwork.replay.internal.format.Track;
import dev.tickwork.replay.internal.storage.Spool;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records confirmed ticks to a file, and decides how much of the file goes on checks and keyframes. */
public final class Recorder {
    /** A kill loses the block being gathered and perhaps the one being written: under a second in all. */
    private static final float JOURNAL_SECONDS = 0.4f;

    /** The first ten minutes get two bytes of each check and the rest one, which names a tick late 1 time in 256. */
    private static final int WIDELY_CHECKED_STEPS = 36_000;

    // Keyframes start close together, where most changes to a game first show, and thin out to what seeking needs.
    private static final int MIN_KEYFRAME_GAP = 60;
    private static final int MAX_KEYFRAME_GAP = 3600;
    private static final int KEYFRAME_GAP_DIVISOR = 4;

    /** Turning a big state into bytes holds up a frame, so its keyframes start further apart. */
    private static final int STATE_BYTES_PER_STEP = 2048;

    private static final double KEYFRAMES_SHARE = 0.5;

    /** Sets how soon the allowance levels off: in about ten minutes in a browser, and in five hours on a disk. */
    private static final int ROOM_PER_STEP = 1000;

    private static final int MAX_UNPACKED_BYTES = 16 << 20;

    private final Spool spool;
    private final Header header;
    private final Track journal;
    private final Track archive;
    private final StatePacker states = new StatePacker();
    private int positions;
    private int stepsSinceState;
    private long tick;
    private long check;
    private float secondsSinceFlush;
    private boolean ended;
    private @Nullable String refusal;

    /** Starts where the simulation stands. A fresh one is rebuilt by playback and compared; any other is loaded. */
    public Recorder(Spool spool, Header header, Simulation simulation, boolean fresh) {
        this(() -> spool, header, simulation, fresh);
    }

    /** Opens the spool only once the state is known to be one that can be stored. */
    Recorder(Supplier<Spool> opening, Header header, Simulation simulation, boolean fresh) {
        Chunk firstState = states.state(fresh ? Format.KEYFRAME : Format.JUMP, simulation);
        Spool spool = opening.get();
        this.spool = spool;
        this.header = header;
        int seats = header.config().seats();
        int journalSteps = Math.max(1, (int) (header.ticksPerSecond() * JOURNAL_SECONDS));
        journal = new Track(seats, journalSteps, chunk -> spool.send(chunk, true, false));
        archive = new Track(seats, Format.MAX_BLOCK_STEPS, chunk -> spool.send(chunk, false, true));
        add(Chunk.header(header));
        add(firstState);
        tick = simulation.tick();
        check = simulation.check();
    }

    /** Returns why the recording stopped before it was told to, or null if it did not. */
    public @Nullable String failure() {
        return spool.failure() == null ? refusal : spool.failure();
    }

    /** Tells the player if the recording stopped before it was told to, and returns whether it did. */
    boolean announceFailure(Notices notices) {
        String failure = failure();
        if (failure != null) {
            notices.announce(
                    spool.location().name() + ": recording stopped (" + failure + "). What was written still plays.");
        }
        return failure != null;
    }

    public Spool spool() {
        return spool;
    }

    public void stepped(Simulation simulation) {
        if (!makeRoom()) {
            return;
        }
        try {
            check = simulation.check();
        } catch (StateException e) {
            refuse(e);
            return;
        }
        tick = simulation.tick();
        int width = positions <= WIDELY_CHECKED_STEPS ? 2 : 1;
        journal.step(simulation, check, width);
        archive.step(simulation, check, width);
        int wanted = Math.max(positions / KEYFRAME_GAP_DIVISOR, states.lastSize() / STATE_BYTES_PER_STEP);
        int gap = Math.max(MIN_KEYFRAME_GAP, Math.min(MAX_KEYFRAME_GAP, wanted));
        if (++stepsSinceState >= gap && canAffordKeyframe()) {
            addState(Format.KEYFRAME, simulation);
        }
    }

    /**
     * A big game's keyframes wait, so that they neither outrun the writer nor ever fill the file. Their allowance grows
     * quickly at first, and then ever more slowly towards their share.
     */
    private boolean canAffordKeyframe() {
        double room = (double) spool.room();
        double allowance = KEYFRAMES_SHARE * room * Math.sqrt(positions / (positions + room / ROOM_PER_STEP));
        return states.packedBytes() <= allowance && states.waitingBytes() <= MAX_UNPACKED_BYTES;
    }

    void jumped(Simulation simulation) {
        // A network driver may replace the shown state and leave the confirmed one alone.
        if (isRunning() && (simulation.tick() != tick || simulation.check() != check) && makeRoom()) {
            addState(Format.JUMP, simulation);
        }
    }

    /** Closes a stretch of play with a keyframe, so that a desync within it can be given its fields. */
    public void keyframe(Simulation simulation) {
        if (isRunning() && stepsSinceState > 0 && simulation.tick() == tick) {
            addState(Format.KEYFRAME, simulation);
        }
    }

    /** Sends the last steps on in real time too, for when the game is paused or slowed. */
    void frame(float realSeconds) {
        secondsSinceFlush += realSeconds;
        if (secondsSinceFlush >= JOURNAL_SECONDS) {
            secondsSinceFlush = 0;
            journal.flush();
        }
    }

    void crashed(Simulation spoiled, long crashTick, Throwable cause) {
        if (makeRoom()) {
            journal.crash(spoiled, crashTick == tick + 1, cause);
            archive.crash(spoiled, crashTick == tick + 1, cause);
        }
        end();
    }

    /** Lets the writer finish in the background. */
    public void end() {
        if (!ended) {
            ended = true;
            journal.flush();
            archive.flush();
            spool.end(Chunk.header(header.withReadFiles()));
        }
    }

    private boolean isRunning() {
        return !ended && spool.failure() == null;
    }

    private boolean makeRoom() {
        if (isRunning() && ++positions >= Format.MAX_POSITIONS) {
            journal.flush();
            spool.giveUp("it has reached the limit of " + Format.MAX_POSITIONS + " ticks");
        }
        return isRunning();
    }

    private void addState(byte type, Simulation simulation) {
        try {
            add(states.state(type, simulation));
        } catch (StateException e) {
            refuse(e);
            return;
        }
        tick = simulation.tick();
        check = simulation.check();
        stepsSinceState = 0;
    }

    /** Ends the file properly after the last step that it holds. */
    private void refuse(StateException cause) {
        refusal = "after tick " + tick + ", " + cause.getMessage();
        end();
    }

    private void add(Chunk chunk) {
        journal.flush();
        archive.flush();
        spool.send(chunk, true, true);
    }
}
