package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.math.Ease;
import dev.tickwork.memory.Pool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TweenTest {
    private static List<Float> values(Tween tween, int ticks) {
        List<Float> values = new ArrayList<>();
        Rig.game(
                        tick -> {
                            tween.step(tick);
                            values.add(tween.value());
                        },
                        canvas -> {})
                .simulate(1)
                .step(ticks);
        return values;
    }

    @Test
    void aChainMovesWaitsAndEndsExactlyOnItsTargets() {
        Tween tween = new Tween(0).to(4, 2, Ease.QUAD_IN).delay(2).to(0.1f, 1);
        assertThat(values(tween, 6)).containsExactly(1f, 4f, 4f, 4f, 0.1f, 0.1f);
        assertThat(tween.isDone()).isTrue();
    }

    @Test
    void repeatsShowTheEndOfEachPlayAndYoyosComeBack() {
        assertThat(values(new Tween(0).to(2, 2).repeat(2), 5)).containsExactly(1f, 2f, 1f, 2f, 2f);
        assertThat(values(new Tween(0).to(2, 2).yoyo(), 5)).containsExactly(1f, 2f, 1f, 0f, 0f);
        assertThat(values(new Tween(0).to(2, 2).yoyo().forever(), 4002)).endsWith(0f, 1f, 2f);
    }

    @Test
    void stepReportsTheEndOnce() {
        Tween tween = new Tween().to(1, 3);
        List<Boolean> ended = new ArrayList<>();
        Rig.game(tick -> ended.add(tween.step(tick)), canvas -> {}).simulate(1).step(4);
        assertThat(ended).containsExactly(false, false, true, false);
    }

    @Test
    void aNewCourseStartsFromWhereItIs() {
        Tween tween = new Tween(0).to(10, 10);
        values(tween, 4);
        assertThat(values(tween.stop().to(0, 2), 2)).containsExactly(2f, 0f);
        assertThat(values(tween.delay(1).to(8, 2), 3)).containsExactly(0f, 4f, 8f);
        assertThat(values(tween.restart(), 2)).containsExactly(0f, 4f);
    }

    @Test
    void aMoveOfNoTicksIsAJump() {
        assertThat(new Tween(1).to(5, 0).forever().value()).isEqualTo(5);
    }

    @Test
    void senselessLinksAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Tween().to(Float.NaN, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Tween().to(1, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Tween().repeat(0));
    }

    @Test
    void itIsDrawnBetweenTicksOnlyWhileItMoves(@TempDir Path folder) {
        Tween tween = new Tween(0).to(100, 10);
        List<Float> drawn = new ArrayList<>();
        Tickwork game = Rig.game(
                tick -> {
                    if (tick.number() <= 2) tween.step(tick);
                },
                canvas -> {
                    drawn.add(tween.value(Rig.betweenTicks(canvas)));
                });
        try (Rig rig = new Rig(game, folder)) {
            Rig.render(rig.run(2).engine);
            Rig.render(rig.run(1).engine);
            assertThat(drawn.get(0)).isBetween(14.999f, 15.001f);
            assertThat(drawn.get(1)).isEqualTo(20);
        }
    }

    static final class Popup {
        final Tween rise = new Tween();
    }

    static final class Popups implements Game {
        final Pool<Popup> popups = Pool.of(8, Popup.class);

        @Override
        public void step(Tick tick) {
            if (tick.every(3)) {
                popups.acquire()
                        .rise
                        .to(tick.random().nextFloat(), 4, Ease.ELASTIC_OUT)
                        .delay(1)
                        .yoyo();
            }
            for (int i = popups.size() - 1; i >= 0; i--) {
                if (popups.get(i).rise.step(tick)) popups.release(popups.get(i));
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void pooledTweensAreStateAndMakeNoGarbage() {
        Simulation checked = Tickwork.game("Popups", Popups::new).simulate(1).withSyncTest();
        checked.step(200);
        assertThat(checked.scene(Popups.class).popups.size()).isBetween(2, 4);
        Simulation plain = Tickwork.game("Popups", Popups::new).simulate(1);
        plain.step(1000);
        assertThat(Rig.garbageOf(plain::step)).isZero();
    }
}
