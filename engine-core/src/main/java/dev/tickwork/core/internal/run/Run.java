package dev.tickwork.core.internal.run;

import static dev.tickwork.core.internal.Access.CORE;

import dev.tickwork.core.Config;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Effect;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.core.internal.Display;
import dev.tickwork.core.internal.Driver;
import dev.tickwork.core.internal.FrameStats;
import dev.tickwork.core.internal.GarbageMeter;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.LocalView;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.core.internal.Settings;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.InputFrame;
import dev.tickwork.time.Clock;
import dev.tickwork.time.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Wires one run's simulation, driver, view and plugins together. */
final class Run implements Host {
    private static final int UNATTENDED_SECONDS = 30;

    final Plugins plugins = new Plugins();
    final TimeControls time;
    final Stage stage;
    final AssetScope assets = new AssetScope(this);
    final @Nullable GarbageMeter meter;
    private final CommandLine line;
    private final Clock clock;
    private final LocalView view;
    private final Settings settings;
    private final FrameStats stats = new FrameStats();
    private final LocalPlayers localPlayers;
    private final Playing outsideSteps = new Playing(BuiltInEffects.SHAKE);
    private Config config;
    private Driver driver;
    private @Nullable Simulation simulation;
    private @Nullable Display display;
    private long lastTick;
    private boolean headless;
    private boolean unattended;
    private boolean stopped;

    Run(CommandLine line, Clock clock) {
        this.line = line;
        this.clock = clock;
        Definition definition = line.definition;
        config = line.config();
        meter = line.stats.isSet() ? new GarbageMeter() : null;
        lastTick = line.ticks.orElse(Long.MAX_VALUE);
        headless = line.headless.isSet();
        view = new LocalView(definition.width(), definition.height(), definition.ticksPerSecond());
        settings = new Settings(definition.scaling());
        localPlayers = new LocalPlayers(this, definition, line.autopilot.isSet());
        driver = localPlayers;
        time = new TimeControls(this, clock, definition);
        stage = new Stage(this);
    }

    void open() {
        plugins.open(line.extensions, this);
        if (!headless && display == null) {
            throw new TickworkException(
                    "Nothing can open a window: add the dependency dev.tickwork:engine-render-gl, or pass --headless");
        }
        Simulation built = definition().simulate(config);
        simulation = built;
        for (Plugin plugin : plugins.all) plugin.start();
        applyChecks(built);
        if (unattended && !line.ticks.isSet() && driver instanceof LocalPlayers) {
            lastTick = built.tick() + (long) UNATTENDED_SECONDS * definition().ticksPerSecond();
        }
        for (Plugin plugin : plugins.all) plugin.started(built);
        view.setTick(built.tick());
        assets.load();
        playCues(built, false);
        time.reset();
    }

    @Nullable
    Display window() {
        return headless ? null : display;
    }

    boolean hasDisplay() {
        return display != null;
    }

    Simulation confirmed() {
        Simulation confirmed = driver.confirmed();
        return confirmed == null ? simulation() : confirmed;
    }

    @Override
    public boolean isOver() {
        return stopped || confirmed().tick() >= lastTick;
    }

    @Override
    public Definition definition() {
        return simulation == null ? line.definition : Definition.of(simulation);
    }

    @Override
    public Config config() {
        return config;
    }

    @Override
    public void setConfig(Config config) {
        if (simulation != null) {
            throw new IllegalStateException("The configuration is fixed once the simulation exists");
        }
        if (line.seed.orElse(config.seed()) != config.seed()) {
            LoggerFactory.getLogger(Engine.class)
                    .warn(
                            "--seed {} is ignored: the save, replay or room has its own, {}",
                            line.seed.get(),
                            config.seed());
        }
        this.config = config;
    }

    @Override
    public Simulation simulation() {
        if (simulation == null) {
            throw new IllegalStateException("The simulation does not exist until plugins start");
        }
        return simulation;
    }

    @Override
    public Simulation setSimulation(Simulation next) {
        Simulation previous = simulation();
        simulation = next;
        applyChecks(next);
        return previous;
    }

    private void applyChecks(Simulation shown) {
        if (meter != null) {
            CORE.measure(shown, meter);
        }
        if (line.syncTest.isSet()) {
            shown.withSyncTest();
        }
    }

    @Override
    public int players() {
        return Math.toIntExact(line.players.orElse(1L));
    }

    @Override
    public long lastTick() {
        return lastTick;
    }

    @Override
    public boolean isHeadless() {
        return headless;
    }

    @Override
    public void goHeadless() {
        headless = true;
    }

    @Override
    public void goUnattended() {
        headless = true;
        unattended = true;
        localPlayers.engageAutopilot();
    }

    @Override
    public void setDisplay(Display display) {
        this.display = display;
    }

    @Override
    public void render() {
        if (display != null) {
            stage.draw(display, 1, 0);
        }
    }

    @Override
    public Driver driver() {
        return driver;
    }

    @Override
    public Driver setDriver(Driver next) {
        Driver previous = driver;
        driver = next;
        return previous;
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public Timeline timeline() {
        return time.timeline;
    }

    @Override
    public LocalView view() {
        return view;
    }

    @Override
    public Devices devices() {
        return localPlayers.devices;
    }

    @Override
    public Bindings bindings() {
        return localPlayers.bindings;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public FrameStats stats() {
        return stats;
    }

    @Override
    public void captureInput(boolean captured) {
        localPlayers.capture(captured);
    }

    @Override
    public boolean isInputCaptured() {
        return localPlayers.isCaptured();
    }

    @Override
    public void collect(int player, int seat, InputFrame out) {
        localPlayers.collect(player, seat, out);
    }

    @Override
    public void stepConfirmed() {
        Simulation shown = simulation();
        step(shown);
        playCues(shown, false);
        shown();
        settle(shown);
    }

    @Override
    public void step(Simulation stepped) {
        long tick = stepped.tick() + 1;
        try {
            stepped.step();
        } catch (DesyncException e) {
            throw e;
        } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
            plugins.crashed(stepped, tick, e);
            throw e;
        }
    }

    private void playCues(Simulation source, boolean thoseThatWait) {
        List<Playing> cues = CORE.cues(source);
        for (int i = 0; i < cues.size(); i++) {
            if (cues.get(i).waitsForConfirmation() == thoseThatWait) {
                play(cues.get(i));
            }
        }
    }

    @Override
    public void play(Playing cue) {
        if (cue.seat() != Playing.UNSET && !view.isLocal(cue.seat())) {
            return;
        }
        if (cue.effect().equals(BuiltInEffects.SHAKE)) {
            view.camera().shake(cue.strength());
        } else if (cue.effect().equals(BuiltInEffects.QUIT)) {
            stop();
        } else {
            for (Plugin plugin : plugins.all) plugin.cue(cue);
        }
    }

    @Override
    public void play(Effect effect) {
        play(outsideSteps.reset(effect));
    }

    @Override
    public void shown() {
        view.camera().settle(1f / definition().ticksPerSecond());
        for (Plugin plugin : plugins.all) plugin.shown(simulation());
    }

    @Override
    public void settle(Simulation confirmed) {
        for (Plugin plugin : plugins.all) plugin.settled(confirmed);
        playCues(confirmed, true);
    }

    @Override
    public void jumped() {
        view.cut();
        for (Plugin plugin : plugins.all) plugin.jumped(simulation());
    }

    @Override
    public void announce(String message) {
        stage.announce(message);
    }

    @Override
    public void stop() {
        stopped = true;
    }

    @Override
    public <P> @Nullable P plugin(Class<P> type) {
        return plugins.find(type);
    }
}
