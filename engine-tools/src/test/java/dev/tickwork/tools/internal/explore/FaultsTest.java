package dev.tickwork.tools.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Hints;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.replay.Replay;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Symptom;
import dev.tickwork.tools.internal.explore.bench.Symptom.Kind;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultsTest {
    /** To the key, a press, to the door and a press. */
    private static final int SHORTEST_WAY = 600;

    @TempDir
    Path folder;

    private Path replay() {
        return folder.resolve("fault-1.replay");
    }

    static final class StuckDoor extends Cellar {
        @Override
        void unlock(Tick tick) {
            throw new IllegalStateException("the door is stuck");
        }
    }

    @Test
    @Tag("slow")
    void anExceptionInStepGivesAShortReplayThatThrowsIt() {
        Tickwork game = Cellar.of(StuckDoor::new);
        Mishap fault = Explored.firstFault(game, folder);
        assertThat(fault.symptom.kind()).isEqualTo(Kind.STEP_THREW);
        assertThat(fault.trail.length()).isBetween(SHORTEST_WAY, SHORTEST_WAY * 4 / 3);
        assertThat(Replay.read(replay()).lastTick()).isEqualTo(fault.trail.length());
        assertThat(Replay.read(replay()).crash()).contains("the door is stuck");
        assertThatThrownBy(() -> Replay.assertPlays(game, replay())).hasMessage("the door is stuck");
    }

    static final class TwoFaults extends Cellar {
        @Override
        public void step(Tick tick) {
            super.step(tick);
            if (hero.x() > 40) throw new IllegalStateException("east at " + tick.number());
        }

        @Override
        public void draw(Canvas canvas) {
            if (hero.x() < -40) throw new IllegalStateException("west at " + canvas.tick());
        }
    }

    @Test
    void eachDistinctFaultIsReportedOnceAtItsFirstTick() {
        List<Mishap> faults = Explored.findings(Cellar.of(TwoFaults::new)).faults();
        assertThat(faults)
                .extracting(fault -> fault.symptom.kind())
                .containsExactlyInAnyOrder(Kind.STEP_THREW, Kind.DRAW_THREW);
        assertThat(faults).allSatisfy(fault -> assertThat(fault.trail.length()).isEqualTo(41));
    }

    @Test
    void aBrokenRuleEndsItsReplayAndChangesNoHash() {
        Tickwork game = Cellar.of(Cellar::new).with(Hints.NONE.rule(Cellar.class, "no key", cellar -> !cellar.hasKey));
        assertThat(Explored.firstFault(game, folder).symptom).hasToString("A broken rule: no key");
        assertThat(Replay.assertPlays(Cellar.of(Cellar::new), replay()).scene(Cellar.class).hasKey)
                .isTrue();
    }

    static final class Lamp extends Cellar {
        float target = Float.NaN;
        float[] glow = new float[100];

        @Override
        public void step(Tick tick) {
            super.step(tick);
            target = hasKey ? 1 : target;
            if (hasKey) glow[70] = (hero.x() - KEY) / Math.abs(hero.x() - KEY) + glow[70];
        }
    }

    @Test
    @Tag("slow")
    void aNanThatArithmeticMadeIsAFaultBesideOneThatMeansNone() {
        Tickwork game = Cellar.of(Lamp::new);
        assertThat(Explored.firstFault(game, folder).symptom.summary()).isEqualTo("game.glow[] is NaN");
        Replay replay = Replay.read(replay());
        assertThat(replay.open(game).seek(replay.lastTick()).scene(Lamp.class).glow[70])
                .isNaN();
        assertThat(replay.open(game).seek(replay.lastTick() - 1).scene(Lamp.class).glow[70])
                .isZero();
    }

    static final class Forgetful extends Cellar {
        transient boolean knocked;

        @Override
        public void step(Tick tick) {
            if (knocked && hero.x() > 60) age += 1000;
            knocked |= hero.x() < -60;
            super.step(tick);
        }
    }

    static final class Counted extends Cellar {
        static int keysFound;

        @Override
        public void step(Tick tick) {
            super.step(tick);
            if (hasKey && hero.x() == 0) age = keysFound++;
        }
    }

    static final class Painted extends Cellar {
        @Override
        public void draw(Canvas canvas) {
            if (hasKey) age++;
        }
    }

    @Test
    @Tag("slow")
    void aStateThatDependsOnMoreThanItsInputIsAFault() {
        for (Supplier<Game> scene : List.<Supplier<Game>>of(Forgetful::new, Counted::new, Painted::new)) {
            Symptom symptom = Explored.firstFault(Cellar.of(scene), folder).symptom;
            assertThat(symptom.kind()).isEqualTo(Kind.DESYNC);
            assertThat(symptom.summary()).endsWith("game.age");
        }
    }

    static final class Hoarder extends Cellar {
        Object bag = "";

        @Override
        public void step(Tick tick) {
            super.step(tick);
            if (hasKey) bag = new HashMap<String, String>();
        }
    }

    @Test
    void aStateThatCannotBeSavedIsAFault() {
        Symptom symptom = Explored.firstFault(Cellar.of(Hoarder::new), folder).symptom;
        assertThat(symptom.kind()).isEqualTo(Kind.UNSAVABLE);
        assertThat(symptom.summary()).contains("game.bag", "HashMap");
    }

    record Trade(int slot, String note, List<Offer> offers) {
        Trade {
            if (slot > 5) throw new IllegalArgumentException("there are six slots");
        }
    }

    record Offer(Cellar.Act act, float price) {}

    static final class Shop extends Cellar {
        final int[] slots = new int[6];

        @Override
        public void step(Tick tick) {
            if (tick.seat(0).message() instanceof Trade trade && !trade.offers().isEmpty()) slots[trade.slot()]++;
            if (tick.seat(1).command() == 7) throw new IllegalStateException("command");
            if (tick.seat(2).left()) throw new IllegalStateException("leaving");
            if (tick.seat(0).pointerX() > 300 && tick.seat(0).pressed(Act.USE))
                throw new IllegalStateException("click");
        }
    }

    @Test
    @Tag("slow")
    void messagesCommandsThePointerAndSeatsAreAllTried() {
        Tickwork game = Cellar.of(Shop::new).seats(3).messages(Trade.class).statePackages(Cellar.class);
        List<Mishap> faults =
                Explored.findings(Explored.plan(game, 1, 2 * Explored.TICKS, 1)).faults();
        assertThat(faults).hasSize(4);
        assertThat(faults.toString()).contains("Index -", "command", "leaving", "click");
        assertThat(faults).allSatisfy(fault -> assertThat(fault.trail.length()).isLessThanOrEqualTo(2));
    }

    static final class Endless extends Cellar {
        @Override
        public void step(Tick tick) {
            super.step(tick);
            while (hero.x() > 20) age++;
        }
    }

    @Test
    @Tag("slow")
    void aTickThatNeverEndsIsReportedWithAReplay() {
        Mishap fault = Explored.firstFault(Cellar.of(Endless::new), folder);
        assertThat(fault.symptom.kind()).isEqualTo(Kind.HANG);
        assertThat(fault.symptom.detail()).contains("Endless.step");
        Replay replay = Replay.read(replay());
        assertThat(replay.lastTick()).isEqualTo(fault.trail.length());
        assertThat(replay.open(Cellar.of(Endless::new))
                        .seek(replay.lastTick() - 1)
                        .scene(Cellar.class)
                        .hero
                        .x())
                .isBetween(19f, 20f);
    }
}
