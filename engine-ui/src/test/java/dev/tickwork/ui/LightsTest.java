package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.math.Outlined;
import dev.tickwork.math.Position;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LightsTest {
    @TempDir
    Path folder;

    private Rig rig(Consumer<Canvas> draw) {
        return new Rig(
                Rig.game(tick -> {}, canvas -> {
                    canvas.clear(Colors.WHITE);
                    draw.accept(canvas);
                }),
                folder);
    }

    private Rig.Shot lit(Consumer<Lights> lamps) {
        return rig(canvas -> {
                    Lights lights = Lights.of(canvas);
                    lamps.accept(lights);
                    lights.draw(Colors.BLACK);
                })
                .run(1)
                .shot();
    }

    private static int blue(Rig.Shot shot, int x, int y) {
        return shot.rgb(x, y) & 0xFF;
    }

    @Test
    void lampsAddToTheAmbientLightAndFollowTheCameraWhileWhatIsAboveKeepsItsColour() {
        Rig.Shot shot = rig(canvas -> {
                    canvas.camera().zoom(2).centerOn(1000, 500);
                    canvas.rect(1060, 500, 5, 5).color(0x00FF00).layer(1);
                    Lights lights = Lights.of(canvas);
                    lights.add(980, 500, 20).color(0xFF0000);
                    lights.add(1020, 500, 20).color(0xFF0000).strength(0.5f).withShadows();
                    lights.add(Float.NaN, 500, 20).withShadows();
                    lights.draw(0x000040);
                })
                .run(1)
                .shot();
        assertThat(shot.rgb(5, 5)).isEqualTo(0x000040);
        assertThat(shot.rgb(120, 90) >> 16).isGreaterThan(250);
        assertThat(shot.rgb(140, 90) >> 16).isCloseTo(140, within(12));
        assertThat(shot.rgb(200, 90) >> 16).isCloseTo(127, within(4));
        assertThat(shot.rgb(284, 94)).isEqualTo(0x00FF00);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aPixelIsLitExactlyWhereNothingLiesBetweenItAndTheLamp(long seed) {
        Random random = new Random(seed);
        List<Rectangle2D.Float> boxes = new ArrayList<>(List.of(new Rectangle2D.Float(100, 95, 130, 6)));
        while (boxes.size() < 10) {
            var box = new Rectangle2D.Float(random.nextInt(300), random.nextInt(80), 16, 8 + random.nextInt(20));
            if (!box.intersects(150, 80, 20, 20)) boxes.add(box);
        }
        Rig.Shot shot = lit(lights -> {
            lights.add(160, 90, 256).withShadows();
            boxes.forEach(box -> lights.block(box.x, box.y, box.width, box.height));
        });
        int[] checked = new int[2];
        for (int y = 0; y < 180; y++) {
            for (int x = 0; x < 320; x++) {
                int hidden = 0;
                for (int corner = 0; corner < 4; corner++) {
                    Line2D sight = new Line2D.Float(160, 90, x - 2 + corner % 2 * 5, y - 2 + (corner >> 1) * 5);
                    if (boxes.stream().anyMatch(sight::intersects)) hidden++;
                }
                Line2D sight = new Line2D.Float(160, 90, x + 0.5f, y + 0.5f);
                if (hidden == 4 && boxes.stream().anyMatch(box -> sight.intersects(shrunk(box, 0.5f)))) {
                    assertThat(blue(shot, x, y)).as("dark at %d, %d", x, y).isLessThan(12);
                    checked[0]++;
                } else if (hidden == 0 && boxes.stream().noneMatch(box -> sight.intersects(shrunk(box, -2)))) {
                    assertThat(blue(shot, x, y)).as("lit at %d, %d", x, y).isGreaterThan(40);
                    checked[1]++;
                }
            }
        }
        assertThat(Math.min(checked[0], checked[1])).isGreaterThan(3000);
    }

    private static Rectangle2D shrunk(Rectangle2D.Float box, float by) {
        return new Rectangle2D.Float(box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by);
    }

    @Test
    void tracedWallsCastShadowsFromBeyondTheirFacesAndLooseBodiesCastNone() {
        Outlined world = pen -> {
            pen.edge(190, 70, 190, 110, Outlined.Role.FIXED);
            pen.circle(new Position(120, 80), 20, Outlined.Role.DRIVEN);
            pen.box(new Position(150, 60), 20, 10, Outlined.Role.FREE);
        };
        Rig.Shot shot =
                lit(lights -> lights.block(world).wallDepth(6).add(160, 90, 128).withShadows());
        assertThat(blue(shot, 193, 90)).isGreaterThan(150);
        assertThat(blue(shot, 200, 90)).isZero();
        assertThat(blue(shot, 110, 90)).isZero();
        assertThat(blue(shot, 110, 60)).isGreaterThan(100);
        assertThat(blue(shot, 160, 40)).isGreaterThan(100);
    }

    @Test
    void aBeamLightsOnlyItsWedge() {
        Rig.Shot shot = lit(lights -> lights.add(160, 90, 90).beam((float) Math.PI / 2, 1));
        assertThat(shot.around(rgb -> (rgb & 0xFF) > 12).y).isGreaterThanOrEqualTo(90);
        assertThat(blue(shot, 175, 130)).isGreaterThan(100);
        assertThat(blue(shot, 190, 130)).isZero();
    }

    @Test
    void lampsPastTheLimitStillShineAndAFrameMakesNoGarbage() {
        try (Rig rig = rig(canvas -> {
            Lights lights = Lights.of(canvas).block(0, 100, 320, 4);
            for (int i = 0; i <= Lights.MAX_WITH_SHADOWS; i++)
                lights.add(18f * i + 9, 95, 16).withShadows();
            lights.draw(Colors.BLACK);
        })) {
            assertThat(Rig.garbageOf(() -> Rig.render(rig.engine))).isZero();
            Rig.Shot shot = rig.run(1).shot();
            assertThat(blue(shot, 9, 103)).isZero();
            assertThat(blue(shot, 18 * Lights.MAX_WITH_SHADOWS + 9, 103)).isGreaterThan(80);
        }
    }
}
