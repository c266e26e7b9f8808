package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.EffectPlayer;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.time.Clock;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** A real engine in a simulated match, with a note of all that its session tells it. */
final class Machine {
    final SimulatedNetwork.Node node;
    final OwnClock clock;
    final Engine engine;
    final Wiring wiring;
    final Map<Long, Long> hashes = new TreeMap<>();
    final List<Long> cueTicks = new ArrayList<>();
    final List<String> notices = new ArrayList<>();

    /** Every seat's commands, as the final ticks had them. */
    final List<Integer> commands = new ArrayList<>();

    Session session;

    /** Replaces the autopilot. It gets the tick that is about to be shown. */
    BiConsumer<Long, InputFrame> script;

    /** How long a step takes this machine. */
    long stepNanos;

    long nextFrame;
    long frozenUntil;
    int scriptedPlayer;
    long frames;
    int jumps;
    int mostTicksInAFrame;
    RuntimeException failure;
    boolean running = true;
    private long lastSettled;

    /** The network's time, except within a frame that has taken some. */
    static final class OwnClock implements Clock {
        private final Clock network;
        private long busyUntil;

        OwnClock(Clock network) {
            this.network = network;
        }

        @Override
        public long nanos() {
            return Math.max(network.nanos(), busyUntil);
        }

        void spend(long nanos) {
            busyUntil = nanos() + nanos;
        }
    }

    Machine(Tickwork game, SimulatedNetwork network, long lastTick, int players) {
        node = network.new Node();
        clock = new OwnClock(network.clock);
        engine = game.start(clock, "--headless", "--autopilot", "--ticks", "" + lastTick, "--players", "" + players);
        wiring = spyOn(engine.view().find(Wiring.class));
    }

    /** Returns a wiring whose roles tell this machine of each call to them. */
    private Wiring spyOn(Wiring real) {
        List<Class<?>> watched =
                List.of(Stepper.class, Steering.class, EffectPlayer.class, Notices.class, LocalInput.class);
        return new Wiring() {
            @Override
            public Options options() {
                return real.options();
            }

            @Override
            public Clock clock() {
                return real.clock();
            }

            @Override
            public void add(Object part) {
                real.add(part);
            }

            @Override
            public <R> List<R> all(Class<R> role) {
                return watched.contains(role) ? List.of(spyOn(role, real.get(role))) : real.all(role);
            }
        };
    }

    private <R> R spyOn(Class<R> role, R part) {
        return role.cast(Proxy.newProxyInstance(role.getClassLoader(), new Class<?>[] {role}, (proxy, method, args) -> {
            try {
                Object result = method.invoke(part, args);
                note(method.getName(), args);
                return result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }));
    }

    Sessions sessions(Simulation confirmed, Preferences preferences) {
        return new Sessions(wiring, confirmed, node, preferences);
    }

    private void note(String call, Object[] args) {
        switch (call) {
            case "settle", "stepConfirmed" -> {
                Simulation confirmed = session.confirmed();
                assertThat(confirmed.tick()).as("the tick settled next").isEqualTo(++lastSettled);
                hashes.put(confirmed.tick(), confirmed.hash());
                for (int seat = 0; seat < confirmed.config().seats(); seat++) {
                    if (confirmed.lastInput(seat).command() != 0) {
                        commands.add(confirmed.lastInput(seat).command());
                    }
                }
            }
            case "jumped" -> {
                jumps++;
                lastSettled = session.confirmedTick();
            }
            case "step" -> clock.spend(stepNanos);
            case "play" -> cueTicks.add(shownTick());
            case "announce" -> notices.add((String) args[0]);
            case "collect" -> {
                if (script != null) {
                    ((InputFrame) args[2]).clear();
                    scriptedPlayer = (int) args[0];
                    script.accept(shownTick() + 1, (InputFrame) args[2]);
                }
            }
            default -> {}
        }
    }

    void drive(Session next) {
        session = next;
        wiring.get(Steering.class).setDriver(next);
    }

    void frame() {
        frames++;
        long before = shownTick();
        try {
            running = engine.frame();
        } catch (TickworkException | DesyncException e) {
            failure = e;
            running = false;
        }
        if (running) {
            mostTicksInAFrame = (int) Math.max(mostTicksInAFrame, shownTick() - before);
        } else {
            kill();
        }
    }

    void kill() {
        running = false;
        node.close();
    }

    long shownTick() {
        return engine.simulation().tick();
    }

    Arena shown() {
        return engine.simulation().scene(Arena.class);
    }

    Arena confirmed() {
        return session.confirmed().scene(Arena.class);
    }
}
