package dev.tickwork.samples.breakout;

import dev.tickwork.core.Animation;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.ui.Particles;
import java.util.List;
import java.util.stream.IntStream;

/** The pictures, which {@code samples/art/breakout.py} draws, and the palette. */
final class Art {
    static final int INK = 0x100C24;
    static final int DIM = 0x8890C0;
    static final int GOLD = 0xFFD23F;
    static final List<Integer> RAINBOW = List.of(0xF0455A, 0xFF8A3C, GOLD, 0x56D364, 0x3FC1F0, 0xA371F7);

    static final Image SHEET = Image.of("breakout/sheet.png");
    static final Sprite CABINET = Sprite.of("breakout/cabinet.png");
    static final List<Sprite> LOGO = row(Image.of("breakout/logo.png").region(0, 0, 45, 54), 8);
    static final List<Sprite> SKIES =
            List.of(Sprite.of("breakout/sky1.png"), Sprite.of("breakout/sky2.png"), Sprite.of("breakout/sky3.png"));

    static final List<Sprite> BRICKS = row(SHEET.region(0, 0, 24, 10), 6);
    /** By hits left, from one. */
    static final List<Sprite> TOUGH_BRICKS = row(SHEET.region(144, 0, 24, 10), 3);

    static final Sprite STEEL = SHEET.region(0, 10, 24, 10);
    static final Animation STEEL_GLINT = Animation.strip(STEEL.cell(1, 0), 5, 3);
    static final Animation BOMB = Animation.strip(STEEL.cell(6, 0), 4, 7).pingPong();

    /** Plain, then armed. */
    static final List<Sprite> PADDLES = row(SHEET.region(0, 20, 44, 11), 2);

    static final List<Sprite> WIDE_PADDLES = row(SHEET.region(88, 20, 68, 11), 2);

    static final List<Animation> CAPSULES = IntStream.range(0, 5)
            .mapToObj(i ->
                    Animation.strip(SHEET.region(0, 31 + 11 * i, 18, 11), 4, 5).pingPong())
            .toList();

    static final Sprite BALL = SHEET.region(0, 86, 6, 6);
    static final Sprite HEART = SHEET.region(6, 86, 9, 8);
    static final Sprite BOLT = SHEET.region(15, 86, 2, 8);
    static final Animation POP = Animation.strip(SHEET.region(0, 96, 20, 20), 6, 3);
    static final Animation BLAST = Animation.strip(SHEET.region(0, 116, 64, 64), 6, 4);

    static final Particles SHARDS = Particles.burst(12)
            .area(20, 8)
            .speed(20, 90)
            .gravity(0, 380)
            .life(0.4f, 0.8f)
            .size(3, 1)
            .spin(8)
            .layer(1);
    static final Particles EMBERS = Particles.burst(28)
            .speed(60, 220)
            .drag(4)
            .life(0.3f, 0.7f)
            .size(3, 0)
            .colors(0xFFF6C0, 0xFF8A3C, 0xF0455A)
            .glow()
            .layer(1);
    static final Particles SPARKS = Particles.burst(8)
            .speed(30, 110)
            .drag(5)
            .life(0.15f, 0.35f)
            .size(2, 0)
            .layer(2);

    private Art() {}

    private static List<Sprite> row(Sprite first, int count) {
        return IntStream.range(0, count).mapToObj(i -> first.cell(i, 0)).toList();
    }
}
