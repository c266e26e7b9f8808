package dev.tickwork.ui.internal.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.FrameStats;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Key;
import dev.tickwork.math.Outlined;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Pool;
import dev.tickwork.ui.DebugOverlay;
import dev.tickwork.ui.Rig;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DebugOverlayTest {
    private static final int FREE_BODY = 0x5CFF6E;
    private static final int FULL_POOL = 0xFF5D5D;

    static final class Room implements Outlined {
        final Position crate = new Position(1150, 140);
        final Pool<Position> sparks = Pool.of(1, Position.class);
        boolean isPart;

        @Override
        public boolean isPartOfAnother() {
            return isPart;
        }

        @Override
        public void outline(Pen pen) {
            pen.box(crate, 20, 10, Role.FREE);
        }
    }

    static final class House implements Game {
        final Room[] rooms = {new Room()};
        final Pool<Position> coins = Pool.of(8, Position.class);

        @Nullable
        Object extra;

        @Override
        public void step(Tick tick) {
            rooms[0].sparks.tryAcquire();
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.camera().centerOn(1160, 90);
        }
    }

    private static Tickwork game() {
        return Tickwork.game("House", House::new).size(320, 180);
    }

    private static void addSection(Rig rig, DebugOverlay.Section section) {
        Rig.role(rig.engine, Wiring.class).add(section);
    }

    @Test
    void debugShowsOutlinesAndPoolsInAHeadlessScreenshot(@TempDir Path folder) {
        Rig.Shot shot = new Rig(game(), folder, "--debug").run(5).shot();
        assertThat(shot.around(rgb -> rgb == FREE_BODY)).isEqualTo(new Rectangle(150, 140, 20, 10));
        assertThat(shot.rgb(300, 29)).as("the second pool's bar").isEqualTo(FULL_POOL);
    }

    @Test
    void whatIsPartOfAnotherIsNotTracedByItself(@TempDir Path folder) {
        House house = new House();
        house.rooms[0].isPart = true;
        Rig rig = new Rig(Tickwork.game("House", () -> house).size(320, 180), folder, "--debug");
        assertThat(rig.run(5).shot().around(rgb -> rgb == FREE_BODY).isEmpty()).isTrue();
    }

    @Test
    void whileOffItDrawsNothingAndAsksNothing(@TempDir Path folder) {
        Rig rig = new Rig(game(), folder);
        List<String> asked = new ArrayList<>();
        addSection(rig, lines -> asked.add("asked"));
        assertThat(rig.run(5).shot().ink().isEmpty()).isTrue();
        assertThat(asked).isEmpty();
    }

    @Test
    void f3ShowsItWithAModulesLinesAndNoGarbage(@TempDir Path folder) {
        Rig rig = new Rig(game(), folder);
        addSection(rig, lines -> lines.add("ping").append(42).append(" ms").color(0xFF00FF));
        rig.engine.devices().button(Key.F3, true, 0);
        assertThat(Rig.garbageOf(() -> Rig.render(rig.run(1).engine))).isZero();
        assertThat(rig.shot().around(rgb -> rgb == 0xFF00FF).width).isGreaterThan(15);
    }

    @Test
    void poolsAreFoundByFieldPathAndAgainAfterALoad() {
        Simulation game = game().simulate(1);
        StateSearch search = new StateSearch();
        search.refresh(game);
        assertThat(search.pools).extracting(StateSearch.NamedPool::path).containsExactly("coins", "rooms[0].sparks");
        game.load(game.toBytes());
        search.refresh(game);
        assertThat(search.pools.get(0).pool()).isSameAs(game.scene(House.class).coins);
    }

    @Test
    void aStateThatCannotBeWalkedDoesNotStopTheGame() {
        Simulation game = game().simulate(1);
        game.scene(House.class).extra = new HashMap<String, String>();
        StateSearch search = new StateSearch();
        search.refresh(game);
        assertThat(search.refused).isTrue();
    }

    @Test
    void figuresAreMeansOfTheLatestFrames() {
        FrameHistory history = new FrameHistory();
        FrameStats stats = new FrameStats();
        byte[][] litter = new byte[300][];
        for (int frame = 0; frame < litter.length; frame++) {
            stats.stepNanos = frame < 200 ? 9000 : 1000;
            litter[frame] = new byte[10_000];
            history.record(stats, frame * 16_000_000L);
        }
        assertThat(history.mean(FrameHistory.STEP)).isEqualTo(1000);
        assertThat(history.mean(FrameHistory.WHOLE)).isEqualTo(16_000_000);
        assertThat(history.mean(FrameHistory.GARBAGE)).isBetween(1.0 * litter[0].length, 10_500.0);
    }
}
