package dev.tickwork.samples.tumble;

import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Trig;
import dev.tickwork.ui.Particles;
import dev.tickwork.ui.Theme;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The palette, the particles, and the pictures that are no {@link Kind}'s. {@code samples/art/tumble} draws them. */
final class Art {
    static final int INK = 0x1D1530;
    static final int CREAM = 0xFFF6E0;
    static final int GOLD = 0xFFD552;
    static final int DIM = 0xAAB4D4;
    static final int BRUISE = 0x9A8088;
    static final List<Integer> TEAMS = List.of(0xF0524F, 0x4AA8F0, 0x6FD05A, 0xC77DF0);
    static final Theme THEME = Theme.DEFAULT.colors(0x2A2145, CREAM, GOLD);

    /** By stage: the backdrop, and the light on the ground. */
    static final List<Sprite> SKIES =
            List.of(Sprite.of("tumble/sky1.png"), Sprite.of("tumble/sky2.png"), Sprite.of("tumble/sky3.png"));

    static final List<Integer> DAYLIGHT = List.of(0xFFFFFF, 0xFFE0C8, 0xB8B0E0);

    static final List<Sprite> EARTH = row(Image.of("tumble/earth.png").region(0, 0, 1, 100), 96);
    static final List<Sprite> FRAMES = row(Image.of("tumble/frames.png").region(0, 0, 40, 36), 4);
    static final Sprite ARM = Sprite.of("tumble/sling.png");
    static final Sprite SIGHT = Sprite.of("tumble/sight.png");
    static final Sprite DAZED = Sprite.of("tumble/dazed.png");
    static final Sprite LOGO = Sprite.of("tumble/logo.png");
    private static final Sprite STAR = Sprite.of("tumble/star.png");
    private static final Sprite FIVE_HUNDRED = Sprite.of("tumble/points.png");

    static final Image[] FILES = Stream.of(
                    SKIES.stream(),
                    Stream.of(Kind.values()).map(kind -> kind.sprite),
                    Stream.of(EARTH.get(0), FRAMES.get(0), ARM, SIGHT, DAZED, LOGO, STAR, FIVE_HUNDRED))
            .flatMap(sprites -> sprites.map(Sprite::image))
            .toArray(Image[]::new);

    static final Particles DUST = Particles.burst(5)
            .round()
            .speed(10, 50)
            .drag(4)
            .gravity(0, -20)
            .life(0.3f, 0.7f)
            .size(3, 8)
            .colors(0xFFF6E0, 0xD8C0A8)
            .fade(1);
    static final Particles CHIPS = Particles.burst(10)
            .area(10, 10)
            .speed(40, 150)
            .gravity(0, 400)
            .life(0.4f, 0.9f)
            .size(3, 1)
            .spin(10);
    static final Particles SHARDS = CHIPS.count(26).area(8, 36);
    static final Particles SPARKS = Particles.burst(12)
            .speed(60, 180)
            .drag(4)
            .life(0.2f, 0.5f)
            .size(2, 0)
            .colors(0xFFFFFF, GOLD)
            .glow();
    static final Particles FIRE = Particles.burst(26)
            .round()
            .speed(20, 260)
            .drag(7)
            .life(0.25f, 0.55f)
            .size(26, 4)
            .colors(0xFFFFFF, GOLD, 0xFF8A3C, 0xA82C4E);
    static final Particles SMOKE = Particles.burst(16)
            .round()
            .speed(30, 160)
            .drag(4)
            .gravity(0, -70)
            .life(0.7f, 1.4f)
            .size(12, 26)
            .colors(0x484A70, 0x727AA3)
            .fade(0.8f);
    static final Particles STARS = Particles.burst(6)
            .sprite(STAR)
            .speed(50, 110)
            .drag(3)
            .life(0.5f, 0.8f)
            .spin(6);
    static final Particles POINTS = Particles.burst(1)
            .sprite(FIVE_HUNDRED)
            .direction(-Trig.PI / 2, 0)
            .speed(50, 50)
            .drag(2)
            .life(1.1f, 1.1f);

    private Art() {}

    private static List<Sprite> row(Sprite first, int count) {
        return IntStream.range(0, count).mapToObj(i -> first.cell(i, 0)).toList();
    }
}
