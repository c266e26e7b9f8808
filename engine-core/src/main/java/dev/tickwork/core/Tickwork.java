package dev.tickwork.core;

import dev.tickwork.core.internal.Capture;
import dev.tickwork.core.internal.GameDefinition;
import dev.tickwork.core.internal.SystemRunner;
import dev.tickwork.core.internal.desktop.Desktop;
import dev.tickwork.core.internal.desktop.Launcher;
import dev.tickwork.core.internal.messages.Vocabulary;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Definition.GameOption;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Control;
import dev.tickwork.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Describes a game and runs it:
 *
 * <pre>{@code
 * Tickwork.game("Catch", Catch::new).size(320, 180).bind(Move.LEFT, Key.LEFT, Pad.LEFT).run(args);
 * }</pre>
 */
public final class Tickwork {
    private final String name;
    private final Function<Config, ? extends Game> factory;
    private final Bindings bindings = new Bindings();
    private final List<Asset> assets = new ArrayList<>();
    private final List<Class<?>> statePackages = new ArrayList<>();
    private final List<GameOption> options = new ArrayList<>();
    private final List<Feature> features = new ArrayList<>();
    private Vocabulary vocabulary = Vocabulary.NAMES_ONLY;
    private String version = "1";
    private int width = 640;
    private int height = 360;
    private Scaling scaling = Scaling.LETTERBOX;
    private int ticksPerSecond = 60;
    private int seats = 1;
    private boolean timeKeys;

    private Tickwork(String name, Function<Config, ? extends Game> factory) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A game needs a name");
        }
        this.name = name;
        this.factory = factory;
    }

    /** Starts describing a game. The factory builds its first scene, afresh on every call. */
    public static Tickwork game(String name, Supplier<? extends Game> factory) {
        return new Tickwork(name, config -> factory.get());
    }

    /** Starts describing a game whose first scene depends on the run's configuration. */
    public static Tickwork game(String name, Function<Config, ? extends Game> factory) {
        return new Tickwork(name, factory);
    }

    /** Sets the version that replays and saves record. */
    public Tickwork version(String version) {
        this.version = version;
        return this;
    }

    /** Sets the screen's size in game pixels. The default is 640 by 360. */
    public Tickwork size(int width, int height) {
        this.width = within(1, 16_384, width, "The screen's width");
        this.height = within(1, 16_384, height, "The screen's height");
        return this;
    }

    /** Sets how the picture fits the window until the player chooses. The default is letterboxed. */
    public Tickwork scaling(Scaling scaling) {
        this.scaling = scaling;
        return this;
    }

    /** Sets the fixed step. The default is 60 ticks a second. */
    public Tickwork ticksPerSecond(int ticksPerSecond) {
        this.ticksPerSecond = within(1, 1000, ticksPerSecond, "The tick rate");
        return this;
    }

    /** Sets how many players there is room for. The default is 1. */
    public Tickwork seats(int seats) {
        this.seats = within(1, Config.MAX_SEATS, seats, "The number of seats");
        return this;
    }

    /** Binds keys and mouse buttons for the first player, and pad controls for everyone. Actions are of one enum. */
    public Tickwork bind(Enum<?> action, Control... controls) {
        return bind(0, action, controls);
    }

    /** Binds keys for one of the players who share this machine's keyboard, counting from 0. */
    public Tickwork bind(int player, Enum<?> action, Control... controls) {
        bindings.bind(player, action, controls);
        return this;
    }

    /** Binds controls pressed together, for the first player. */
    public Tickwork bind(Enum<?> action, Chord chord) {
        return bind(0, action, chord);
    }

    /** Binds controls pressed together, for one of this machine's players. */
    public Tickwork bind(int player, Enum<?> action, Chord chord) {
        bindings.chord(player, action, chord);
        return this;
    }

    /** Turns on P to pause, period to step, [ and ] for speed, and backslash for normal speed, unless they are bound. */
    public Tickwork timeKeys() {
        timeKeys = true;
        return this;
    }

    /** Names assets that load at the start and stay. List every map and sheet that steps read, for fingerprinting. */
    public Tickwork uses(Asset... assets) {
        this.assets.addAll(List.of(assets));
        return this;
    }

    /** Lets the classes in these classes' packages be state. The first scene's package and those under it already may. */
    public Tickwork statePackages(Class<?>... members) {
        statePackages.addAll(List.of(members));
        return this;
    }

    /** Lists the records that {@link View#send(Record)} may send to {@link Seat#message}. */
    @SafeVarargs
    public final Tickwork messages(Class<? extends Record>... types) {
        for (Class<? extends Record> type : types) vocabulary = vocabulary.withMessage(type);
        return names();
    }

    /** Keeps a record for each player between runs, which {@link Seat#profile} reads. {@code fresh} is a new player's. */
    public Tickwork profile(Record fresh) {
        vocabulary = vocabulary.withProfile(fresh);
        return names();
    }

    /** Lets steps read {@link Seat#name}. A game with messages or a profile already can. */
    public Tickwork names() {
        return with(vocabulary);
    }

    /** Adds a command-line option, such as {@code --level}, whose value reaches the game in its {@link Config}. */
    public Tickwork option(String name, String description) {
        options.add(new GameOption(name, false, description));
        return this;
    }

    /** Adds an option that names a file. The {@link Config} holds its absolute path, which serves as an asset name. */
    public Tickwork fileOption(String name, String description) {
        options.add(new GameOption(name, true, description));
        return this;
    }

    /** Hands a module its settings for this game, or adds a plug-in, in place of any given before of the same class. */
    public Tickwork with(Feature feature) {
        features.removeIf(feature.getClass()::isInstance);
        features.add(feature);
        return this;
    }

    /**
     * Plays until the run ends. If it fails, this exits the process with the status from {@link #execute}. In a browser
     * it returns at once, and the page plays the game.
     */
    public void run(String... args) {
        SystemRunner.INSTANCE.run(this, args);
    }

    /**
     * Plays until the run ends, prints its last line, and returns the exit status: 0 if all went well, 1 if a check
     * failed, 2 for bad usage or input, and 3 if the game threw an exception.
     */
    public int execute(String... args) {
        return launcher(Clock.system()).execute(args);
    }

    /** Opens a run for a game that owns the loop. */
    public Engine start(String... args) {
        return start(Clock.system(), args);
    }

    /** Opens a run that takes its time from {@code clock}. */
    public Engine start(Clock clock, String... args) {
        return launcher(clock).start(args);
    }

    /** Opens a run with typed options, for a game that owns the loop. */
    public Engine start(Options options) {
        return launcher(Clock.system()).start(options);
    }

    /**
     * Opens a run on another platform than the desktop. Unlike the other ways to start, this never waits, so a run that
     * joins a match has no {@link Engine#simulation()} until some frames have run.
     */
    public Engine start(Platform platform, Options options) {
        return Platform.start(definition(), platform, options);
    }

    private Launcher launcher(Clock clock) {
        return new Launcher(Capture.launching(definition()), new Desktop(clock));
    }

    /** Builds the game for a test to step. */
    public Simulation simulate(long seed) {
        return simulate(seed, Map.of());
    }

    /** Builds the game for a test to step, with values for its own options, such as {@code --map}. */
    public Simulation simulate(long seed, Map<String, String> options) {
        return Simulation.start(definition(), Config.of(seed, seats, options));
    }

    public String name() {
        return name;
    }

    /** Returns the game as it is described so far, for a plug-in or a tool. */
    public Definition definition() {
        return new GameDefinition(
                name,
                version,
                factory,
                width,
                height,
                scaling,
                ticksPerSecond,
                seats,
                bindings.copy(),
                List.copyOf(assets),
                List.copyOf(statePackages),
                List.copyOf(options),
                timeKeys,
                List.copyOf(features));
    }

    private static int within(int min, int max, int value, String what) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }
}
