package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.DataFiles;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.client.Invitation;
import dev.tickwork.match.internal.handshake.Compatibility;
import dev.tickwork.match.internal.room.RelayRoom;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Version2.Opening;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A match, of {@link Arena} unless it is given another game, on a simulated network. */
final class SimulatedMatch {
    enum Mode {
        SERVER,
        PEERS,
        RELAY
    }

    private static final Room ARENA =
            Compatibility.describe(Arena.game().simulate(1), DataFiles.READ_SO_FAR, 1, Kind.SERVER, Lag.NONE);

    final SimulatedNetwork network;
    final List<Machine> machines = new ArrayList<>();

    /** The server or the host, or the player who opened the room at a relay. */
    final Machine room;

    /** Where the members' connections end. */
    final SimulatedNetwork.Node roomNode;

    /** Null unless the mode is {@link Mode#RELAY}. */
    final RelayRoom relay;

    /** The protocol of those who join from now on. */
    int version = Message.VERSION;

    private long relayDue;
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
        Kind kind = mode == Mode.SERVER ? Kind.SERVER : mode == Mode.PEERS ? Kind.HOST : Kind.RELAY;
        description = new Room(
                1,
                kind,
                "Arena",
                "1",
                game.get().simulate(1).definition().ticksPerSecond(),
                ARENA.build(),
                Lag.NONE,
                ARENA.config(),
                Map.of());
        room = add(lastTick, players);
        roomNode = mode == Mode.RELAY ? network.new Node() : room.node;
        relay = mode == Mode.RELAY ? new RelayRoom(roomNode, network.random, now()) : null;
        network.roomPort = roomNode.listenForPeers();
        Simulation confirmed = mode == Mode.SERVER
                ? room.engine.simulation()
                : room.engine.simulation().copy();
        Sessions sessions = room.sessions(confirmed, new Preferences("", false, 0, window, Lag.NONE));
        Opening opening = new Opening(players, confirmed.check(), description);
        room.drive(
                mode == Mode.RELAY
                        ? sessions.client(new Invitation(description, version, 0, opening))
                        : sessions.authority(description, network.random));
        if (mode == Mode.RELAY) {
            runUntil(() -> room.session.seat() == 0);
        }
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
        Invitation invitation = new Invitation(
                description, version, description.isPeerToPeer() ? machine.node.listenForPeers() : 0, null);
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
            if (relay != null) {
                runRelay();
            }
            for (Machine machine : machines) {
                if (machine.running && now() >= machine.nextFrame && now() >= machine.frozenUntil) {
                    machine.nextFrame = now() + network.random.nextLong(15 * Timing.MILLIS, 17 * Timing.MILLIS);
                    machine.frame();
                    machine.frozenUntil = Math.max(machine.frozenUntil, machine.clock.nanos());
                }
            }
        }
    }

    private void runRelay() {
        roomNode.poll(new Transport.Receiver() {
            @Override
            public void received(Link link, byte[] message, long ageNanos) {
                if (((SimulatedNetwork.Side) link).other.owner == room.node) {
                    relay.openedBy(link);
                }
                relay.received(link, message, now());
            }

            @Override
            public void closed(Link link, String reason) {
                relay.closed(link, now());
            }
        });
        if (now() >= relayDue) {
            relayDue = relay.advance(now());
        }
    }

    /** Checks that these machines ended well on one tick, and agreed on every tick that two of them ran. */
    static void assertAllAgreed(long lastTick, List<Machine> survivors) {
        Map<Long, Long> hashes = new HashMap<>();
        for (Machine machine : survivors) {
            assertThat(machine.failure).isNull();
            assertThat(machine.session.confirmedTick()).isEqualTo(lastTick);
            machine.hashes.put(lastTick, machine.session.confirmed().hash());
            machine.hashes.forEach((tick, hash) -> {
                if (!hashes.computeIfAbsent(tick, first -> hash).equals(hash)) {
                    throw new AssertionError("The hashes differ at tick " + tick);
                }
            });
            assertThat(machine.engine.simulation().hash())
                    .as("what is shown last")
                    .isEqualTo(hashes.get(lastTick));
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
