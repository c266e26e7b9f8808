package dev.tickwork.core;

import dev.tickwork.core.internal.SimulationAccess;
import dev.tickwork.core.internal.StepProbe;
import dev.tickwork.core.internal.check.SyncTest;
import dev.tickwork.core.internal.messages.Vocabulary;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.math.Trig;
import dev.tickwork.memory.Difference;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One instance of a game, with no window and no clock. Tests step it by hand, and every driver runs on one:
 *
 * <pre>{@code
 * Simulation game = definition.simulate(1);
 * game.pilot(0).hold(Move.RIGHT);
 * game.step(60);
 * assertEquals(280, game.scene(Catch.class).basket.x());
 * }</pre>
 *
 * It is not thread-safe.
 */
public final class Simulation {

    static {
        Trig.sin(0); // Loading a class allocates, and a game's first sine may come far into play.
        SimulationAccess.grant(new SimulationAccess() {
            @Override
            public int asked(Simulation simulation, int seat) {
                return simulation.context.seat(seat).asked;
            }

            @Override
            public boolean hasPointerMoved(Simulation simulation, int seat) {
                return simulation.context.seat(seat).hasPointerMoved();
            }

            @Override
            public void amendLastInput(Simulation simulation, int seat, InputFrame frame) {
                simulation.amendLastInput(seat, frame);
            }

            @Override
            public void probeWith(Simulation simulation, List<StepProbe> probes) {
                simulation.probes = probes.toArray(new StepProbe[0]);
            }
        });
    }

    private final Definition definition;
    private final Assets assets;
    private final Config config;
    private final List<Enum<?>> actions;
    private final Class<?> anchor;
    final Tick context;
    private final InputFrame[] inputs;
    private final Pilot[] pilots;
    // The autopilot's messages wait apart, since they go to whoever asks for its frames and not to the next step.
    private final Pilot[] autopilots;
    private final @Nullable Vocabulary vocabulary;
    // Made on first use, since plain local play takes no snapshots.
    private @Nullable StateTypes types;
    private @Nullable States states;
    private @Nullable SyncTest syncTest;

    private StepProbe[] probes = {};

    private final List<Game> scenes = new AbstractList<>() {
        @Override
        public Game get(int level) {
            return world().scene(level);
        }

        @Override
        public int size() {
            return world().depth();
        }
    };

    private Simulation(Definition definition, Config config, Class<?> anchor, World world, Assets assets) {
        this.assets = assets;
        this.definition = definition;
        this.config = config;
        this.anchor = anchor;
        actions = definition.bindings().actions();
        Actions bound = new Actions(actions);
        vocabulary = definition.feature(Vocabulary.class);
        context = new Tick(world, config, definition.ticksPerSecond(), bound, vocabulary);
        inputs = new InputFrame[config.seats()];
        pilots = new Pilot[inputs.length];
        autopilots = new Pilot[inputs.length];
        for (int seat = 0; seat < inputs.length; seat++) {
            inputs[seat] = new InputFrame();
            pilots[seat] = new Pilot(seat, bound, inputs[seat], vocabulary);
            autopilots[seat] = new Pilot(seat, bound, inputs[seat], vocabulary);
        }
        inputs[0].setPresent(true);
    }

    /** Builds a game on the current {@link Assets} and enters its first scene. It stands at tick 0, with seat 0 taken. */
    public static Simulation start(Definition definition, Config config) {
        Game game = definition.factory().apply(config);
        Simulation simulation =
                new Simulation(definition, config, game.getClass(), new World(game, config), Assets.current());
        game.enter(simulation.context);
        simulation.world().finishTick(simulation.context);
        return simulation;
    }

    /** Returns an independent instance in the same state. */
    public Simulation copy() {
        Simulation copy = new Simulation(definition, config, anchor, new World(world().game, config), assets);
        copy.types = types();
        copy.load(toBytes());
        return copy;
    }

    public Definition definition() {
        return definition;
    }

    public Config config() {
        return config;
    }

    /** Returns the number of the last tick run; 0 before the first. */
    public long tick() {
        return world().tick;
    }

    /** Returns the top scene, which must be of the given type. */
    public <G> G scene(Class<G> type) {
        return type.cast(world().game);
    }

    /** Returns the scene stack, from the bottom to the top scene. The list is read-only and follows the state. */
    public List<Game> scenes() {
        return scenes;
    }

    /** Returns the place in {@link #scenes} of the lowest scene that shows through the overlays above it. */
    public int lowestShowingLevel() {
        int lowest = scenes.size() - 1;
        while (lowest > 0 && scenes.get(lowest) instanceof Scene scene && scene.isOverlay()) {
            lowest--;
        }
        return lowest;
    }

    /** Returns the effects that the last tick played. The list and its elements are reused by the next step. */
    public List<PlayedEffect> effects() {
        return context.cues;
    }

    /** Returns the top scene's name. */
    public String sceneName() {
        return world().game instanceof Scene scene
                ? scene.name()
                : world().game.getClass().getSimpleName();
    }

    /** Returns the music that should be playing. */
    public @Nullable Music music() {
        return world().music;
    }

    /** Returns the frame that the next step reads for a seat. It stays as set, except that a command or a payload is sent once. */
    public InputFrame input(int seat) {
        return inputs[context.seat(seat).index()];
    }

    /** Returns the frame that the last tick ran on. It is part of the state: do not change it. */
    public InputFrame lastInput(int seat) {
        return world().inputs[context.seat(seat).index()];
    }

    private void amendLastInput(int seat, InputFrame frame) {
        InputFrame last = lastInput(seat);
        if (last.sameInput(frame)) return;
        long tick = last.tick();
        last.copyFrom(frame);
        last.setTick(tick);
        if (syncTest != null) {
            syncTest.forgetLastStep();
        }
    }

    /** Returns whether the game asks for messages, names or profiles, and so needs frames that carry payloads. */
    public boolean usesPayloads() {
        return vocabulary != null;
    }

    /** Returns why a step would ignore a payload, or null if it is a sound message or arrival of this game. */
    public @Nullable String problemWith(Payload payload) {
        if (vocabulary == null) return "the game lists no messages";
        try {
            vocabulary.decode(payload);
            return null;
        } catch (IllegalArgumentException e) {
            return String.valueOf(e.getMessage());
        }
    }

    /** Returns what {@link Seat#name} does. */
    public String seatName(int seat) {
        return context.seat(seat).name();
    }

    /** Returns what {@link Seat#profile} does. */
    public <P extends Record> P profile(int seat, Class<P> type) {
        return context.occupants.profile(context.seat(seat).index(), type, false);
    }

    /** Takes a seat and returns its controls, which stay as set from step to step. */
    public Pilot pilot(int seat) {
        input(seat).setPresent(true);
        return pilots[seat].drive(inputs[seat], tick() + 1);
    }

    /** Fills {@code out} with what the game's autopilot does in a seat on the next tick. */
    public void autopilot(int seat, InputFrame out) {
        out.copyFrom(lastInput(seat));
        out.clear();
        out.setPresent(true);
        out.setTick(tick() + 1);
        autopilots[seat].drive(out, tick() + 1).nextPayload();
        Assets outside = assets.makeCurrent();
        try {
            world().game.autopilot(autopilots[seat]);
        } finally {
            outside.makeCurrent();
        }
    }

    /** Runs {@code ticks} ticks with the autopilot in every seat that is taken. */
    public void autoplay(long ticks) {
        for (long i = 0; i < ticks; i++) {
            for (int seat = 0; seat < inputs.length; seat++) {
                if (inputs[seat].isPresent()) {
                    // What a test sent for this tick goes first, and the autopilot's waits.
                    Payload sent = inputs[seat].payload();
                    autopilot(seat, inputs[seat]);
                    if (sent != null) pilots[seat].putFirst(sent);
                }
            }
            step();
        }
    }

    /** Runs {@code ticks} ticks on the current inputs. */
    public void step(long ticks) {
        for (long i = 0; i < ticks; i++) {
            step();
        }
    }

    /** Runs one tick on the current inputs. */
    public void step() {
        if (syncTest != null) {
            syncTest.beforeStep();
        }
        Assets outside = assets.makeCurrent();
        try {
            for (StepProbe probe : probes) probe.beforeStep();
            boolean inPlay =
                    !advance() && probes.length > 0 && !(world().game instanceof Scene scene && scene.isMenu());
            for (StepProbe probe : probes) probe.afterStep(tick(), inPlay);
        } finally {
            outside.makeCurrent();
        }
        if (syncTest != null) {
            syncTest.afterStep();
        }
    }

    /** Returns whether the scene changed. */
    private boolean advance() {
        World world = world();
        world.tick++;
        world.events.beginTick();
        context.cues.reset();
        for (int seat = 0; seat < inputs.length; seat++) {
            inputs[seat].setTick(world.tick);
            context.seat(seat).show(world.inputs[seat], inputs[seat]);
            world.inputs[seat].copyFrom(inputs[seat]);
            raiseInputEvents(context.seat(seat));
        }
        world.game.step(context);
        boolean sceneChanged = world.finishTick(context);
        for (int seat = 0; seat < inputs.length; seat++) {
            inputs[seat].setCommand(0);
            pilots[seat].nextPayload();
        }
        return sceneChanged;
    }

    private void raiseInputEvents(Seat seat) {
        for (long changed = seat.changedActions(); changed != 0; changed &= changed - 1) {
            int index = Long.numberOfTrailingZeros(changed);
            if (index < actions.size()) {
                world().events.input(seat.index(), actions.get(index), seat.isDown(actions.get(index)));
            }
        }
    }

    /** Makes every later step check itself as {@code --sync-test} does, throwing {@link DesyncException}. */
    public Simulation withSyncTest() {
        syncTest = new SyncTest(this);
        return this;
    }

    /** Shows every event to {@code observer} just before it is delivered. The observer must change nothing. */
    public void traceEvents(Consumer<Object> observer) {
        context.eventTrace = observer;
    }

    /** Returns a digest of the state that is the same on every JVM. */
    public long hash() {
        return states().hash(world());
    }

    /** Returns another such digest, which is cheap enough to take on every tick. */
    public long check() {
        return states().check(world());
    }

    /** Copies the state into a reusable snapshot, without garbage. */
    public void save(Snapshot into) {
        states().save(world(), into);
    }

    /** Does a {@link #save} and returns the {@link #check}, for less than the two cost apart. */
    public long saveAndCheck(Snapshot into) {
        return states().saveAndCheck(world(), into);
    }

    /** Writes a snapshot of this same simulation back into the objects that it was taken from. */
    public void restore(Snapshot from) {
        Assets outside = assets.makeCurrent();
        try {
            states().restore(from);
        } finally {
            outside.makeCurrent();
        }
        stateReplaced();
    }

    public byte[] toBytes() {
        return states().toBytes(world());
    }

    /** Replaces the state with new objects made from {@link #toBytes}, or throws and leaves it as it was. */
    public void load(byte[] bytes) {
        Assets outside = assets.makeCurrent();
        try {
            World loaded = states().fromBytes(bytes, World.class);
            loaded.checkFits(config);
            world().become(loaded);
        } finally {
            outside.makeCurrent();
        }
        stateReplaced();
    }

    /** Returns up to {@code limit} fields that differ, with this simulation's values as the expected ones. */
    public List<Difference> diff(Simulation actual, int limit) {
        return states().diff(world(), actual.world(), limit);
    }

    /** Returns the object from which all the state is reached, for a tool to look through with {@link #states()}. */
    public Object root() {
        return world();
    }

    /** Returns what copies, hashes and searches this simulation's state. */
    public States states() {
        if (states == null) {
            states = new States(types());
        }
        return states;
    }

    private StateTypes types() {
        if (types == null) {
            List<Class<?>> anchors = new ArrayList<>(List.of(anchor));
            anchors.addAll(definition.statePackages());
            if (vocabulary != null) anchors.addAll(vocabulary.types());
            if (!actions.isEmpty()) {
                anchors.add(actions.get(0).getDeclaringClass());
            }
            types = StateTypes.of(anchors.toArray(Class<?>[]::new));
        }
        return types;
    }

    private void stateReplaced() {
        context.cues.reset();
        context.sceneChanges.clear();
        for (InputFrame last : world().inputs) last.setPayload(null);
        if (syncTest != null) {
            syncTest.forgetLastStep();
        }
    }

    World world() {
        return context.world;
    }
}
