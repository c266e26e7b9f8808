package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.math.Position;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SyncTestDrawTest {
    static final class FadesInDraw implements Game {
        final Position hero = new Position();
        int flash;

        @Override
        public void step(Tick tick) {
            if (tick.number() == 5) flash = 3;
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.camera().follow(hero, 0.1f);
            canvas.circle(hero, 4).centered().outline(1).scale(2);
            canvas.screen().text("Flash ", 0, 0).color(0xFF0000).append(flash);
            if (flash > 0) flash--;
        }
    }

    static final class NeedsARun implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            throw new IllegalStateException("This view is not part of a run");
        }
    }

    /** The drawings in which {@link Level} flips a flag, which an even number of frames would put back. */
    enum When {
        UNDER_TWO_OVERLAYS,
        FOR_THE_LAST_SEAT,
        FOR_A_SPECTATOR,
        FOR_TWO_LOCAL_SEATS,
        BETWEEN_TICKS,
        AT_THE_START_OF_A_TICK,
        WHILE_GLIDING,
        BEFORE_THE_FIRST_TICK,
        INTO_AN_IMAGE,
        WITH_WIDE_TEXT,
        NAMING_ASSETS,
        WHILE_COVERED
    }

    static final class Level implements Game {
        final When when;
        final Position hero = new Position();
        boolean covered;
        boolean flag;

        Level(When when) {
            this.when = when;
        }

        @Override
        public void step(Tick tick) {
            hero.move(1, 0);
            covered = tick.number() == 5;
            if (covered) {
                tick.push(new Cover(when != When.WHILE_COVERED));
                tick.push(new Cover(true));
            }
        }

        @Override
        public void assets(Consumer<Asset> needed) {
            flag ^= when == When.NAMING_ASSETS;
        }

        @Override
        public void draw(Canvas canvas) {
            flag ^= switch (when) {
                case UNDER_TWO_OVERLAYS, WHILE_COVERED -> covered;
                case FOR_THE_LAST_SEAT -> canvas.view().seat() == 3;
                case FOR_A_SPECTATOR -> !canvas.view().isLocal(canvas.view().seat());
                case FOR_TWO_LOCAL_SEATS ->
                    canvas.view().isLocal(0) && canvas.view().isLocal(1);
                case BETWEEN_TICKS -> canvas.view().alpha() % 1 != 0;
                case AT_THE_START_OF_A_TICK -> canvas.view().alpha() == 0;
                case WHILE_GLIDING -> canvas.x(hero) != hero.x();
                case BEFORE_THE_FIRST_TICK -> canvas.tick() == 0;
                case INTO_AN_IMAGE -> {
                    canvas.beginImage(Image.of("map"), 8, 8).rect(0, 0, 4, 4).color(0xFF);
                    canvas.endImage();
                    yield true;
                }
                case WITH_WIDE_TEXT -> canvas.textWidth(Font.BUILT_IN, 8, "w".repeat(99), 0, 99) > 320;
                case NAMING_ASSETS -> false;
            };
        }
    }

    record Cover(boolean isOverlay) implements Scene {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    private static Simulation level(When when) {
        return Tickwork.game("Level", () -> new Level(when))
                .seats(4)
                .simulate(1)
                .withSyncTest();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "WHILE_COVERED")
    void syncTestCatchesAChangeInAnyMachinesDrawing(When when) {
        assertThatThrownBy(() -> level(when).step(10))
                .isInstanceOf(DesyncException.class)
                .hasMessageContainingAll("draw changed the state", "flag: false -> true");
    }

    @Test
    void syncTestDoesNotDrawASceneThatNoMachineShows() {
        Simulation game = level(When.WHILE_COVERED);
        game.step(10);
        assertThat(game.tick()).isEqualTo(10);
    }

    static final class StepsOnWhatItDrew implements Game {
        transient boolean seen;
        int woken;

        @Override
        public void step(Tick tick) {
            if (seen) woken++;
        }

        @Override
        public void draw(Canvas canvas) {
            seen = true;
        }
    }

    @Test
    void syncTestCatchesADrawThatFeedsTheStepThroughATransientField() {
        Simulation game =
                Tickwork.game("Seen", StepsOnWhatItDrew::new).simulate(1).withSyncTest();
        assertThatThrownBy(game::step).hasMessageContainingAll("game.woken: 0 -> 1", "transient");
    }

    @Test
    void syncTestCatchesADrawThatChangesStateWithNoRenderer() {
        Simulation game = Tickwork.game("Fade", FadesInDraw::new).simulate(1).withSyncTest();
        assertThatThrownBy(() -> game.step(10))
                .isInstanceOf(DesyncException.class)
                .hasMessageContainingAll("tick 5", "draw changed the state", "game.flash: 3 -> 2");
    }

    @Test
    void syncTestPassesOverADrawThatNeedsARealRun() {
        Simulation game = Tickwork.game("Run", NeedsARun::new).simulate(1).withSyncTest();
        game.step(3);
        assertThat(game.tick()).isEqualTo(3);
    }
}
