package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Image;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.math.Trig;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticlesTest {
    private static final Particles DOT = Particles.burst(1)
            .speed(60, 60)
            .direction(0, 0)
            .life(2, 2)
            .size(4, 4)
            .fade(0);

    private static Tickwork once(Consumer<Tick> step) {
        return Rig.game(
                tick -> {
                    if (tick.number() == 1) step.accept(tick);
                },
                canvas -> {});
    }

    private static int alive(Engine engine) {
        return Rig.role(engine, ParticlePool.class).alive();
    }

    @Test
    void aParticleIsWhereSpeedAndGravityPutItInAHeadlessScreenshot(@TempDir Path folder) {
        Tickwork game = once(tick -> tick.play(DOT.gravity(0, 100)).at(100, 50).color(0x20C040));
        Rig.Shot shot = new Rig(game, folder).run(60).shot();
        assertThat(shot.ink()).isEqualTo(new Rectangle(158, 98, 4, 4));
        assertThat(shot.rgb(160, 100)).isEqualTo(0x20C040);
    }

    @Test
    void dragStrengthAndAngleShapeThePath(@TempDir Path folder) {
        // Under a drag of 10, a speed of 200 carries 20 pixels in all.
        Particles slowed = DOT.speed(200, 200).drag(10);
        Tickwork game =
                once(tick -> tick.play(slowed).at(100, 50).angle(Trig.PI / 2).strength(2));
        assertThat(new Rig(game, folder).run(100).shot().ink()).isEqualTo(new Rectangle(96, 86, 8, 8));
    }

    @Test
    void aChangeKeepsEveryOtherSetting() {
        Particles everything = DOT.count(7)
                .sprite(Image.of("spark.png").whole())
                .direction(1, 2)
                .area(3, 4)
                .gravity(5, 6)
                .drag(7)
                .anyColor(8, 9)
                .spin(10)
                .round()
                .glow()
                .layer(11)
                .onScreen();
        // Only fields that differ from a new burst's can show that a copy lost them.
        for (Field field : Particles.class.getDeclaredFields()) {
            assertThat(everything)
                    .as(field.getName())
                    .usingRecursiveComparison()
                    .comparingOnlyFields(field.getName())
                    .isNotEqualTo(Particles.burst(1));
        }
        assertThat(everything.round()).usingRecursiveComparison().isEqualTo(everything);
    }

    @Test
    void itMovesBetweenTicks(@TempDir Path folder) {
        ParticlePool pool = new ParticlePool(60, () -> 1);
        pool.receive((PlayedEffect) new PlayedEffect(DOT.speed(1200, 1200)).at(100, 50));
        Tickwork game = Rig.game(tick -> {}, canvas -> pool.drawInWorld(Rig.betweenTicks(canvas)));
        assertThat(new Rig(game, folder).run(2).shot().ink().getCenterX()).isEqualTo(130);
    }

    @Test
    void colourSizeAndOpacityFollowItsAge(@TempDir Path folder) {
        Particles changing =
                DOT.speed(0, 0).size(4, 12).colors(0xFF0000, 0x00FF00, 0x0000FF).fade(1);
        Rig.Shot shot =
                new Rig(once(tick -> tick.play(changing)), folder).run(60).shot();
        assertThat(shot.ink()).isEqualTo(new Rectangle(156, 86, 8, 8));
        assertThat(shot.rgb(160, 90)).isIn(0x007F00, 0x008000);
    }

    @Test
    void aSpriteKeepsItsOwnSize(@TempDir Path folder) throws IOException {
        BufferedImage art = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
        art.setRGB(0, 0, 2, 1, new int[] {0xFF0000, 0x0000FF}, 0, 2);
        ImageIO.write(art, "png", folder.resolve("art.png").toFile());
        Particles pictured = DOT.speed(0, 0)
                .sprite(Image.of(folder.resolve("art.png").toString()).whole());
        Rig.Shot shot = new Rig(once(tick -> tick.play(pictured).at(10, 10.5f)), folder)
                .run(5)
                .shot();
        assertThat(shot.ink()).isEqualTo(new Rectangle(9, 10, 2, 1));
        assertThat(shot.rgb(10, 10)).isEqualTo(0x0000FF);
    }

    @Test
    void aBurstSpreadsEveryWayAndLeavesTheStateAlone(@TempDir Path folder) {
        Rig rig = new Rig(once(tick -> tick.play(DOT.count(500).direction(0, Trig.TAU))), folder).run(60);
        try (Engine without = once(tick -> {}).start("--headless", "--ticks", "60")) {
            while (without.frame()) {}
            assertThat(rig.engine.simulation().hash())
                    .isEqualTo(without.simulation().hash());
        }
        assertThat(rig.shot().ink()).isEqualTo(new Rectangle(98, 28, 124, 124));
    }

    @Test
    void whenFullTheOldestBurstsGiveWay(@TempDir Path folder) {
        Particles half = DOT.speed(0, 0).count(ParticlePool.CAPACITY / 2);
        Tickwork game = once(tick -> {
            tick.play(half).at(10, 10);
            tick.play(half).at(20, 10);
            tick.play(half.count(1)).at(30, 10);
        });
        assertThat(new Rig(game, folder).run(1).shot().ink()).isEqualTo(new Rectangle(18, 8, 14, 4));
    }

    @Test
    void endedBurstsMakeRoomBeforeOlderOnesThatLive() {
        ParticlePool pool = new ParticlePool(60, () -> 0);
        Particles brief = DOT.count(4000).life(0.1f, 0.1f);
        pool.add(DOT.count(7), new PlayedEffect(DOT), 1);
        for (int tick = 2; tick < 100; tick += 10) {
            pool.add(brief, new PlayedEffect(brief), tick);
        }
        assertThat(pool.alive()).isEqualTo(4007);
    }

    @Test
    void aNewSceneOrAJumpClearsThemButAnOverlayDoesNot() {
        Rig.Script next = new Rig.Script(tick -> {}, canvas -> {});
        Tickwork game = Rig.game(
                tick -> {
                    tick.play(DOT);
                    if (tick.number() == 1) tick.push(new Rig.Script(Tick::pop, canvas -> {}).asOverlay());
                    if (tick.number() == 4) tick.goTo(next);
                },
                canvas -> {});
        try (Engine engine = game.start("--headless")) {
            for (int expected : new int[] {1, 1, 2, 1}) {
                engine.frame();
                assertThat(alive(engine)).isEqualTo(expected);
            }
            Rig.role(engine, Steering.class).jumped();
            assertThat(alive(engine)).isZero();
        }
    }

    @Test
    void playingAndDrawingMakeNoGarbageEvenWhenFull(@TempDir Path folder) {
        Particles heavy = DOT.count(1000).size(1, 1).spin(3);
        try (Rig rig = new Rig(Rig.game(tick -> tick.play(heavy).at(400, 90), canvas -> {}), folder)) {
            assertThat(Rig.garbageOf(() -> Rig.render(rig.run(1).engine))).isZero();
        }
    }

    @Test
    void senselessNumbersAreRefusedByName() {
        assertThatIllegalArgumentException().isThrownBy(() -> DOT.count(0)).withMessageContaining("count");
        assertThatIllegalArgumentException().isThrownBy(() -> DOT.speed(5, 1)).withMessageContaining("speed");
        assertThatIllegalArgumentException().isThrownBy(() -> DOT.life(0, 1)).withMessageContaining("life");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DOT.gravity(0, Float.NaN))
                .withMessageContaining("gravity");
        assertThatIllegalArgumentException().isThrownBy(DOT::colors).withMessageContaining("colours");
    }
}
