package dev.tickwork.tools.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Hints;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.math.Position;
import dev.tickwork.tools.internal.explore.report.Findings;
import dev.tickwork.tools.internal.explore.search.Entry;
import dev.tickwork.tools.internal.explore.search.Footfall;
import dev.tickwork.tools.internal.explore.search.SceneArchive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SearchTest {
    /** Each of its 24 gates lets the player by with one button either down or up. A mistake ends the game. */
    static final class Gates implements Game {
        int passed;

        @Override
        public void step(Tick tick) {
            if (!tick.every(40)) return;
            boolean right = tick.seat(0).isDown(Cellar.Act.RIGHT);
            if (right != (Integer.bitCount(passed) % 2 == 0)) tick.goTo(new Cellar.Outside("GameOver"));
            else if (++passed == 24) tick.goTo(new Cellar.Outside("Won"));
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    @Tag("slow")
    void itGetsFurtherThanRandomInputWithTheSameBudget() {
        Tickwork game = Cellar.of(Gates::new);
        assertThat(Explored.findings(Explored.plan(game, 1, 150_000, 1)).sceneNames())
                .contains("Won");
        assertThat(Explored.findings(Explored.plan(game, 1, 150_000, 1, Plan.Switch.BLIND))
                        .sceneNames())
                .containsExactly("Gates", "GameOver");
    }

    static final class Lock implements Game {
        private static final int[] CODE = {0, 0, 1, 2, 1, 1, 0, 2, 2, 1, 0, 1, 2, 0};
        int right;

        @Override
        public void step(Tick tick) {
            for (Cellar.Act act : Cellar.Act.values()) {
                if (right < CODE.length && tick.seat(0).pressed(act))
                    right = act.ordinal() == CODE[right] ? right + 1 : 0;
            }
            if (right == CODE.length) tick.goTo(new Cellar.Outside("Won"));
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void itOpensALockThatAnyWrongPressResets() {
        assertThat(Explored.findings(Explored.plan(Cellar.of(Lock::new), 1, 100_000, 1))
                        .sceneNames())
                .contains("Won");
    }

    static final class Quitting implements Game {
        @Override
        public void step(Tick tick) {
            if (tick.seat(0).pressed(Cellar.Act.USE)) tick.quit();
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void quittingIsAWayOutOfAScene() {
        assertThat(Explored.findings(Explored.plan(Cellar.of(Quitting::new), 1, 100_000, 1))
                        .leads())
                .isEmpty();
    }

    @Test
    void theSameSeedAndTicksGiveTheSameResultOnAnyNumberOfThreads() {
        Tickwork game = Cellar.of(Cellar::new).seats(2);
        String alone = summary(Explored.findings(Explored.plan(game, 5, Explored.TICKS, 1)));
        assertThat(summary(Explored.findings(Explored.plan(game, 5, Explored.TICKS, 3))))
                .isEqualTo(alone);
        assertThat(summary(Explored.findings(Explored.plan(game, 6, Explored.TICKS, 1))))
                .isNotEqualTo(alone);
    }

    private static String summary(Findings findings) {
        StringBuilder text = new StringBuilder(findings.ticks() + " " + findings.states());
        for (SceneArchive scene : findings.scenes()) {
            text.append(scene.name).append(scene.ticks);
            scene.entrance.trail.rows().forEach(row -> text.append(Arrays.toString(row)));
            scene.footfall().forEach(square -> text.append(' ').append(square.visits()));
        }
        return text.toString();
    }

    @Test
    void lettingGoOfStatesLeavesTheHeatMapWholeAndPicturesToTake() {
        SceneArchive cellar = Explored.findings(Cellar.of(Cellar::new)).scenes().get(0);
        List<Footfall> before = cellar.footfall();
        Entry settled = cellar.settled();
        for (int round = 0; round < 20; round++) cellar.thinOut();
        assertThat(cellar.footfall())
                .extracting(square -> List.of(square.column(), square.row(), square.visits()))
                .containsExactlyInAnyOrderElementsOf(before.stream()
                        .map(square -> List.of(square.column(), square.row(), square.visits()))
                        .toList());
        long kept = cellar.footfall().stream()
                .filter(square -> square.state() != null)
                .count();
        assertThat(kept).isBetween(1L, before.size() / 3L);
        assertThat(cellar.settled()).isSameAs(settled).isNotSameAs(cellar.entrance);
    }

    record Say(int volume) {
        Say {
            if (volume < 0) throw new IllegalArgumentException("too quiet");
        }
    }

    static final class Sound extends Cellar {
        float nearest = Float.POSITIVE_INFINITY;
        final Position aim = new Position(Float.NaN, Float.NaN);
        boolean ended;

        @Override
        public void step(Tick tick) {
            if (ended) throw new IllegalStateException("No tick follows the end of a run");
            if (tick.seat(0).message() instanceof Say say && say.volume() < 0) throw new IllegalStateException();
            super.step(tick);
            if (hero.x() == 30 && tick.seat(0).pressed(Act.USE)) {
                ended = true;
                if (age % 2 == 0) tick.quit();
                else tick.startRun(Options.NONE);
            }
        }
    }

    @Test
    void whatASoundGameDoesOnPurposeIsNoFault() {
        Findings findings = Explored.findings(Cellar.of(Sound::new).messages(Say.class));
        assertThat(findings.faults()).isEmpty();
        assertThat(findings.leads()).isEmpty();
        assertThat(findings.sceneNames()).containsExactly("Cellar", "Won");
    }

    static final class Scratchy extends Cellar {
        private static final float[] SCRATCH = {0};

        @Override
        public void step(Tick tick) {
            SCRATCH[0] = hero.x();
            if (tick.every(50)) LockSupport.parkNanos(100_000);
            hero.moveTo(SCRATCH[0], 0);
            super.step(tick);
        }
    }

    @Test
    @Tag("slow")
    void aStaticScratchObjectThatThreadsFightOverIsNoFault() {
        Tickwork game = Cellar.of(Scratchy::new);
        Findings together = Explored.findings(Explored.plan(game, 1, 15_000, 3));
        assertThat(together.faults()).isEmpty();
        assertThat(summary(together)).isEqualTo(summary(Explored.findings(Explored.plan(game, 1, 15_000, 1))));
    }

    static final class Leaky extends Cellar {
        final List<Integer> footprints = new ArrayList<>();
        boolean fell;

        @Override
        public void step(Tick tick) {
            if (tick.every(5)) footprints.add(age);
            fell |= hero.x() > 250;
            if (!fell) super.step(tick);
        }
    }

    @Test
    @Tag("slow")
    void growthAndSoftLocksAreLeadsAndNotFaults() {
        Findings findings = Explored.findings(Cellar.of(Leaky::new));
        assertThat(findings.faults()).isEmpty();
        assertThat(findings.leads()).hasSize(2);
        assertThat(findings.leads().toString())
                .contains("game.footprints.size in Cellar rose", "never got away from (251, 0)");
    }

    /** All that tells how far play has got is a number that the search takes for a hash. */
    static final class Safe implements Game {
        long wheels = 1L << 40;

        @Override
        public void step(Tick tick) {
            if (!tick.every(22)) return;
            boolean right = tick.seat(0).isDown(Cellar.Act.RIGHT);
            wheels = right == (Long.bitCount(wheels) % 2 == 0) ? wheels + 1 : 1L << 40;
            if (turned() == 20) tick.goTo(new Cellar.Outside("Won"));
        }

        double turned() {
            return (double) (wheels - (1L << 40));
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    @Tag("slow")
    void aHintLeadsWhereTheStateAloneDoesNot() {
        Tickwork game = Cellar.of(Safe::new).with(Hints.NONE.progress(Safe.class, Safe::turned));
        assertThat(Explored.findings(Explored.plan(game, 1, 80_000, 1)).sceneNames())
                .contains("Won");
        assertThat(Explored.findings(Explored.plan(game, 1, 80_000, 1, Plan.Switch.NO_HINTS))
                        .sceneNames())
                .doesNotContain("Won");
    }
}
