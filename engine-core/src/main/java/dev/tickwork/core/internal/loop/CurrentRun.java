package dev.tickwork.core.internal.loop;

import dev.tickwork.core.Config;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.view.RunRequests;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunSetup;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What is known of the window's current run. One object serves each run in turn, so that parts can keep hold of it. */
final class CurrentRun implements Run, RunSetup, RunRequests {
    private static final int UNATTENDED_SECONDS = 30;
    private static final Driver NOBODY = ticksDue -> {};

    private final Definition game;
    private final AssetSource assetSource;
    private final Options first;
    private boolean headless;
    private boolean unattended;

    private boolean isFirst = true;
    private boolean programEnds;

    /** What the first run left of its --ticks, which later runs share so that a scripted game always ends. */
    private long ticksLeft = Long.MAX_VALUE;

    private Options options;
    private Config config;
    private Assets assets;
    private Driver driver = NOBODY;
    private @Nullable Simulation simulation;
    private long lastTick;
    private boolean preparing = true;
    private boolean hasPlayed;
    private boolean startedByGame;
    private @Nullable Ending ending;
    private @Nullable Ending lastEnding;
    private @Nullable Options next;

    CurrentRun(Definition game, AssetSource assetSource, Options options) {
        this.game = game;
        this.assetSource = assetSource;
        this.options = options;
        first = options;
        headless = options.has(Options.HEADLESS);
        lastTick = options.get(Options.TICKS, Long.MAX_VALUE);
        config = configOf(options);
        assets = new Assets(assetSource);
    }

    private Config configOf(Options given) {
        return Config.of(given.get(Options.SEED, headless ? 1 : System.nanoTime()), game.seats(), given.gameOptions());
    }

    /** Refuses options that do not fit this game. */
    void checkOptions() {
        long players = options.get(Options.PLAYERS, 1L);
        if (players < 1 || players > game.seats()) {
            throw new TickworkException("--players " + players + ": expected a whole number from 1 to " + game.seats());
        }
        for (String name : options.gameOptions().keySet()) {
            if (game.options().stream().noneMatch(option -> option.name().equals(name))) {
                throw new TickworkException(
                        game.name() + " has no option " + name + ". Add it to the definition with option(...).");
            }
        }
    }

    /** Goes on to the run that was asked for, or else back to plain local play. */
    void beginNext() {
        lastEnding = ending();
        ticksLeft = ticksLeftAfter();
        isFirst = false;
        hasPlayed = false;
        startedByGame = next != null;
        options = next == null ? inherited() : inherited().with(next);
        next = null;
        ending = null;
        preparing = true;
        driver = NOBODY;
        lastTick = options.get(Options.TICKS, Long.MAX_VALUE);
        config = configOf(options);
        assets = new Assets(assetSource);
    }

    /** Returns those of the first options that describe this machine's use of the game, rather than one run. */
    private Options inherited() {
        Options kept = Options.NONE
                .with(Options.AUTOPILOT, first.has(Options.AUTOPILOT))
                .with(Options.SYNC_TEST, first.has(Options.SYNC_TEST));
        Long seed = first.get(Options.SEED);
        kept = seed == null ? kept : kept.with(Options.SEED, seed);
        for (Map.Entry<String, String> option : first.gameOptions().entrySet()) {
            kept = kept.with(option.getKey(), option.getValue());
        }
        return kept;
    }

    /** A run that plays no tick costs one, or a game that only ever starts runs would never end. */
    private long ticksLeftAfter() {
        if (!isFirst) {
            return hasPlayed ? ticksLeft : ticksLeft - 1;
        }
        return preparing ? lastTick : lastTick - confirmed().tick();
    }

    boolean isFirst() {
        return isFirst;
    }

    void countTick() {
        hasPlayed = true;
        if (!isFirst) {
            ticksLeft--;
        }
    }

    void built(Simulation built, Driver localPlay) {
        simulation = built;
        driver = localPlay;
        preparing = false;
    }

    /** Called once the parts have chosen the driver and the state to start from. */
    void limitIfUnattended(boolean isLocalPlay) {
        if (unattended && isFirst && isLocalPlay && !options.has(Options.TICKS)) {
            lastTick = simulation().tick() + (long) UNATTENDED_SECONDS * game.ticksPerSecond();
        }
    }

    void replace(Simulation shown) {
        simulation = shown;
    }

    void replace(Driver feeding) {
        driver = feeding;
    }

    Options options() {
        return options;
    }

    boolean isHeadless() {
        return headless;
    }

    boolean hasAutopilot() {
        return unattended || options.has(Options.AUTOPILOT);
    }

    boolean isPreparing() {
        return preparing;
    }

    boolean hasSimulation() {
        return simulation != null;
    }

    /** Returns why the run is over, or null if it is not. */
    @Nullable
    Ending ending() {
        return ending == null && isOver() ? new Ending(Ending.Reason.FINISHED) : ending;
    }

    /** Records a failure, which says more than the ending of a run that was already on its way out. */
    @SuppressWarnings("ReferenceEquality") // A part that explained this very exception knows best.
    void fail(Ending failure) {
        if (ending == null || (!programEnds && ending.cause() != failure.cause())) {
            ending = failure;
        }
    }

    void dropSuccessor() {
        next = null;
        startedByGame = false;
    }

    @Override
    public Simulation simulation() {
        if (simulation == null) {
            throw new IllegalStateException("The simulation does not exist until the run starts");
        }
        return simulation;
    }

    @Override
    public Simulation confirmed() {
        Simulation confirmed = driver.confirmed();
        return confirmed == null ? simulation() : confirmed;
    }

    @Override
    public Driver driver() {
        return driver;
    }

    @Override
    public Assets assets() {
        return assets;
    }

    @Override
    public long lastTick() {
        return lastTick;
    }

    @Override
    public void end(Ending why) {
        boolean endsTheProgram = why.reason() == Ending.Reason.QUIT || why.reason() == Ending.Reason.WINDOW_CLOSED;
        if (ending == null || endsTheProgram) {
            ending = why;
        }
        programEnds |= endsTheProgram;
    }

    @Override
    public boolean isOver() {
        return ending != null || (!preparing && (confirmed().tick() >= lastTick || ticksLeft <= 0));
    }

    @Override
    public boolean hasSuccessor() {
        return !programEnds && (next != null || startedByGame) && ticksLeftAfter() > 0;
    }

    @Override
    public void startRun(Options wanted) {
        next = wanted;
        endRun();
    }

    @Override
    public void endRun() {
        if (!isOver()) {
            ending = new Ending(Ending.Reason.LEFT);
        }
    }

    @Override
    public @Nullable Ending lastEnding() {
        return isOver() && !hasSuccessor() ? ending() : lastEnding;
    }

    @Override
    public Config config() {
        return config;
    }

    @Override
    public void setConfig(Config chosen) {
        if (!preparing) {
            throw new IllegalStateException("The configuration is fixed once the simulation exists");
        }
        long seed = options.get(Options.SEED, chosen.seed());
        if (seed != chosen.seed() && !startedByGame) {
            LoggerFactory.getLogger(Engine.class)
                    .warn("--seed {} is ignored: the save, replay or room has its own, {}", seed, chosen.seed());
        }
        config = chosen;
    }

    @Override
    public void goHeadless() {
        if (simulation != null) {
            throw new IllegalStateException("A window that has opened stays open");
        }
        headless = true;
    }

    @Override
    public void goUnattended() {
        goHeadless();
        unattended = true;
    }
}
