package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Walker.Act;
import dev.tickwork.input.Key;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class EventsTest {
    /** Runs a script on its first tick and notes what it hears. */
    static final class Scripted implements Game {
        final List<String> heard = new ArrayList<>();
        transient Consumer<Tick> script = tick -> {};
        transient BiConsumer<Object, Tick> reaction = (event, tick) -> {};

        @Override
        public void step(Tick tick) {
            if (tick.number() == 1) script.accept(tick);
        }

        @Override
        public void onEvent(Object event, Tick tick) {
            heard.add(tick.number() + ":" + event);
            reaction.accept(event, tick);
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    static final class Counter implements Listener<Object> {
        int count;
        Counter silences;

        @Override
        public void on(Object event, Tick tick) {
            count++;
            if (silences != null) tick.events().unsubscribe(silences);
        }
    }

    private final Simulation game =
            Tickwork.game("Events", Scripted::new).bind(Act.JUMP, Key.SPACE).simulate(1);
    private final Scripted scene = game.scene(Scripted.class);

    @Test
    void orderIsPriorityThenTimestampThenSequence() {
        record Raised(int priority, float moment, int sequence) {}
        Random random = new Random(5);
        List<Raised> raised = new ArrayList<>();
        for (int i = 0; i < 500; i++) raised.add(new Raised(random.nextInt(5) - 2, random.nextInt(5) / 4f, i));
        scene.script = tick -> raised.forEach(
                e -> tick.events().raise(e).priority(e.priority()).at(e.moment()));
        game.step();
        raised.sort(Comparator.comparing((Raised e) -> -e.priority()).thenComparing(Raised::moment));
        assertThat(scene.heard).isEqualTo(raised.stream().map(e -> "1:" + e).toList());
    }

    @Test
    void eventRaisedDuringDeliveryTakesItsPlaceInTheSameTick() {
        scene.script = tick -> List.of("first", "last").forEach(tick.events()::raise);
        scene.reaction = (event, tick) -> {
            if (event.equals("first")) tick.events().raise("urgent").priority(1);
        };
        game.step();
        assertThat(scene.heard).containsExactly("1:first", "1:urgent", "1:last");
    }

    @Test
    void listenerThatLoopsIsStoppedAndNamed() {
        scene.script = tick -> tick.events().raise("echo");
        scene.reaction = (event, tick) -> tick.events().raise(event);
        assertThatThrownBy(game::step).hasMessageContaining("65536 events in tick 1", "java.lang.String");
    }

    @Test
    void builtInEventsCarryTheirDetails() {
        scene.script = tick -> {
            tick.events().collision("ball", 1, 0, -1);
            tick.events().death(1);
            tick.events().spawn(Act.LEFT, 3, 4);
        };
        game.pilot(0).hold(Act.JUMP);
        game.step();
        game.pilot(0).release(Act.JUMP);
        game.step();
        assertThat(scene.heard)
                .containsExactly(
                        "1:Input(seat 0 pressed JUMP)",
                        "1:Collision(String, Integer)",
                        "1:Death(Integer)",
                        "1:Spawn(LEFT at 3.0, 4.0)",
                        "2:Input(seat 0 released JUMP)");
    }

    @Test
    void subscribersHearTheirTypeUntilUnsubscribed() {
        Counter deaths = new Counter();
        Counter silenced = new Counter();
        deaths.silences = silenced;
        scene.script = tick -> {
            tick.events().subscribe(DeathEvent.class, deaths);
            tick.events().subscribe(Object.class, silenced);
            tick.events().raise("heard by one");
            tick.events().death("a");
            tick.events().death("b");
        };
        game.step();
        assertThat(deaths.count).isEqualTo(2);
        assertThat(silenced.count).isEqualTo(1);
    }

    @Test
    void delayedEventsAndSubscribersSurviveBothKindsOfRestore() {
        scene.script = tick -> {
            tick.events().subscribe(SpawnEvent.class, new Counter());
            tick.events().spawn(Act.LEFT, 3, 4).after(5);
            tick.events().raise("sooner").after(2);
        };
        game.step();
        Snapshot snapshot = new Snapshot();
        game.save(snapshot);
        Simulation copy = game.copy();
        game.step(6);
        game.pilot(0).hold(Act.JUMP); // Reuses the spawn's envelope.
        game.step();
        game.restore(snapshot);
        for (Simulation each : List.of(game, copy)) {
            each.pilot(0).hold(Act.JUMP);
            each.step(6);
            assertThat(each.scene(Scripted.class).heard)
                    .containsExactly("2:Input(seat 0 pressed JUMP)", "3:sooner", "6:Spawn(LEFT at 3.0, 4.0)");
        }
        assertThat(copy.hash()).isEqualTo(game.hash());
    }

    @Test
    void stateWithMorePendingEventsThanTheLimitIsRefused() throws ReflectiveOperationException {
        Scripted scene = new Scripted();
        scene.script = tick -> tick.events().raise("later").after(9);
        Simulation game = Tickwork.game("Events", () -> scene).simulate(1);
        game.step();
        Field waiting = Events.class.getDeclaredField("waiting");
        waiting.setAccessible(true);
        Object envelope = ((List<?>) waiting.get(game.world().events)).get(0);
        waiting.set(game.world().events, new ArrayList<>(Collections.nCopies(Events.LIMIT + 1, envelope)));
        byte[] forged = game.toBytes();
        assertThatThrownBy(() -> game.load(forged))
                .isInstanceOf(StateException.class)
                .hasMessageContaining("events are pending");
    }
}
