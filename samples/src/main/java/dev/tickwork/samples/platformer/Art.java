package dev.tickwork.samples.platformer;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Trig;
import dev.tickwork.ui.Particles;
import dev.tickwork.ui.Theme;
import java.util.List;

/** The pictures, which {@code samples/art/platformer} draws, the palette and the particles. */
final class Art {
    static final int INK = 0x1D1530;
    static final int GOLD = 0xFFD552;
    static final List<Integer> SEAT_COLORS = List.of(0xF0524F, 0x4AA8F0, 0x6FD05A, 0xC77DF0);
    static final Theme THEME =
            Theme.DEFAULT.colors(0x2A2145, 0xFFF6E0, GOLD).sounds(Sounds.LAND, Sounds.COIN, Sounds.LAND);

    static final List<Aseprite> HEROES = List.of(sheet("hero1"), sheet("hero2"), sheet("hero3"), sheet("hero4"));
    static final Aseprite ENEMIES = sheet("enemies");
    static final Aseprite PARTS = sheet("parts");
    static final Aseprite POSTS = sheet("posts");
    static final Aseprite PRESS = sheet("press");
    static final Sprite LIFT = Sprite.of("platformer/lift.png");
    static final Sprite LOGO = Sprite.of("platformer/logo.png");
    static final Asset[] SHEETS = {
        HEROES.get(0), HEROES.get(1), HEROES.get(2), HEROES.get(3), ENEMIES, PARTS, POSTS, PRESS
    };

    static final Particles PUFF = Particles.burst(2)
            .round()
            .speed(4, 16)
            .gravity(0, -30)
            .life(0.2f, 0.4f)
            .size(4, 1)
            .colors(0xFFF6E0);
    static final Particles DUST =
            PUFF.count(7).area(8, 0).direction(-Trig.PI / 2, 3).speed(20, 55).drag(5);
    static final Particles POOF =
            PUFF.count(12).speed(30, 90).drag(6).life(0.3f, 0.5f).size(8, 0);
    static final Particles SPARKLE = Particles.burst(9)
            .speed(25, 70)
            .drag(5)
            .life(0.25f, 0.5f)
            .size(2, 0)
            .spin(6);
    static final Particles SCRAP = Particles.burst(9)
            .direction(-Trig.PI / 2, 1.6f)
            .speed(50, 130)
            .gravity(0, 420)
            .life(0.5f, 0.8f)
            .size(2, 2)
            .spin(9)
            .anyColor(GOLD, 0xC9D3E8, 0xD98A32);
    static final Particles CONFETTI = Particles.burst(40)
            .speed(20, 110)
            .drag(2)
            .gravity(0, 70)
            .life(1, 2)
            .size(3, 1)
            .spin(7)
            .anyColor(GOLD, 0xF0524F, 0x4AA8F0, 0x6FD05A, 0xC77DF0)
            .onScreen();

    private Art() {}

    private static Aseprite sheet(String name) {
        return Aseprite.of("platformer/" + name + ".aseprite");
    }
}
