package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.DataFiles;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.client.Invitation;
import dev.tickwork.match.internal.handshake.Compatibility;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.spi.Lag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A match, of {@link Arena} unless it is given another game, on a simulated network. */
final class SimulatedMatch {
    enum Mode {
        SERVER,
        PEERS
    }

    private static final Room ARENA =
            Compatibility.describe(Arena.game().simulate(1), DataFiles.READ_SO_FAR, 1, false, Lag.NONE);

    final SimulatedNetwork network;
    final List<Machine> machines = new ArrayList<>();
    final Machine room;
    private final Supplier<Tickwork> game;
    private final Room description;
    private final long lastTick;
    private final int window;

    SimulatedMatch(Mode mode, long seed, int players, long lastTick) {
        this(mode, seed, players, lastTick, 30);
    }

    SimulatedMatch(Mode mode, long seed, int players, long lastTick, int window) {
        this(Arena::game, mode, seed, players, lastTick, window);
    }

    /** The game must have as many seats as {@link Arena}. */
    SimulatedMatch(Supplier<Tickwork> game, Mode mode, long seed, int players, long lastTick, int window) {
        this.game = game;
        this.lastTick = lastTick;
        this.window = window;
        network = new SimulatedNetwork(seed);
        description =
                new Room(1, mode == Mode.PEERS, "Arena", "1", 60, ARENA.build(), Lag.NONE, ARENA.config(), Map.of());
        room = add(lastTick, players);
        network.roomPort = room.node.listenForPeers();
        Simulation confirmed = mode == Mode.PEERS ? room.engine.simulation().copy() : room.engine.simulation();
        Preferences preferences = new Preferences("", false, 0, window, Lag.NONE);
        room.drive(room.sessions(confirmed, preferences).authority(description, network.random));
    }

    private Machine add(long last, int players) {
        Machine machine = new Machine(game.get(), network, last, players);
        machine.nextFrame = network.clock.nanos() + network.random.nextLong(16 * Timing.MILLIS);
        machines.add(machine);
        return machine;
    }

    /** Adds a player with this round trip to the room. */
    Machine join(String name, int lagMillis) {
        return join(new Preferences(name, false, 0, window, Lag.NONE), new Lag(lagMillis, 0), lastTick);
    }

    Machine join(Preferences preferences, Lag lag, long last) {
        Machine machine = add(last, 1);
        machine.node.lag = lag;
        Invitation invitation =
                new Invitation(description, description.isPeerToPeer() ? machine.node.listenForPeers() : 0);
        machine.drive(machine.sessions(machine.engine.simulation().copy(), preferences)
                .client(invitation));
        return machine;
    }

    /** Adds a player and waits for its seat, so that seats go in the order of the calls. */
    Machine seat(String name, int lagMillis) {
        Machine machine = join(name, lagMillis);
        runUntil(() -> machine.session.seat() >= 0);
        return machine;
    }

    /** Returns a bare connection to the room. */
    SimulatedNetwork.Side stranger() {
        return network.new Node().dial(Lag.NONE);
    }

    long now() {
        return network.clock.nanos();
    }

    void freeze(Machine machine, double seconds) {
        machine.frozenUntil = now() + (long) (seconds * Timing.SECONDS);
    }

    void run(double seconds) {
        long end = now() + (long) (seconds * Timing.SECONDS);
        runUntil(() -> now() >= end);
    }

    void runToEnd() {
        runUntil(() -> machines.stream().noneMatch(machine -> machine.running));
    }

    /** Gives each machine its frames, about 60 a second and each at its own moment. */
    void runUntil(BooleanSupplier done) {
        long limit = now() + 120 * Timing.SECONDS;
        while (!done.getAsBoolean()) {
            if (now() > limit) {
                throw new AssertionError("The match hangs at tick " + room.session.confirmedTick());
            }
            network.clock.advance(Timing.MILLIS);
            for (Machine machine : machines) {
                if (machine.running && now() >= machine.nextFrame && now() >= machine.frozenUntil) {
                    machine.nextFrame = now() + network.random.nextLong(15 * Timing.MILLIS, 17 * Timing.MILLIS);
                    machine.frame();
                }
            }
        }
    }

    /** Checks that these machines ended well on the room's last tick, and agreed with it on every tick that they ran. */
    void assertAgreed(Machine... survivors) {
        assertThat(room.failure).isNull();
        for (Machine machine : survivors) {
            assertThat(machine.failure).isNull();
            assertThat(machine.session.confirmedTick()).isEqualTo(room.session.confirmedTick());
            assertThat(machine.session.confirmed().hash())
                    .isEqualTo(room.session.confirmed().hash());
            assertThat(machine.engine.simulation().hash())
                    .as("what is shown last")
                    .isEqualTo(room.session.confirmed().hash());
            assertThat(room.hashes.entrySet().containsAll(machine.hashes.entrySet()))
                    .as("every hash agrees")
                    .isTrue();
        }
    }
}
