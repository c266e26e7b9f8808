package dev.tickwork.samples.adventure;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Trig;
import dev.tickwork.ui.Particles;
import dev.tickwork.ui.Theme;
import java.util.List;

/** The pictures, which {@code samples/art/adventure} draws, and the colours and particles that go with them. */
final class Art {
    static final int INK = 0x2A1F3D;
    static final int CREAM = 0xFFFAEA;
    static final int GOLD = 0xFAD85A;
    static final int[] CHIME_COLORS = {0x66A4F4, GOLD, 0x8CDC5C, 0xF47458};
    static final Theme THEME = Theme.DEFAULT.colors(INK, CREAM, GOLD);

    static final List<Aseprite> HEROES = List.of(cast("hero1"), cast("hero2"), cast("hero3"), cast("hero4"));
    static final Aseprite WICK = cast("wick");
    static final Aseprite SLIME = cast("slime");
    static final Aseprite BAT = cast("bat");
    static final Aseprite GULL = cast("gull");
    static final Aseprite BRAMBLE = cast("bramble");
    static final Aseprite GLOWCAP = cast("glowcap");
    static final Aseprite GATE = cast("gate");
    static final Aseprite CHIME = cast("chime");
    static final Aseprite HEART = cast("heart");
    static final Aseprite BUBBLE = cast("bubble");
    static final Sprite GLOW = Sprite.of("adventure/glow.png");
    static final Sprite BEAM = Sprite.of("adventure/beam.png");
    static final Sprite LOGO = Sprite.of("adventure/logo.png");

    /** What stays loaded from map to map. */
    static final Asset[] EVERYWHERE = {
        HEROES.get(0), HEROES.get(1), HEROES.get(2), HEROES.get(3), HEART, BUBBLE, GLOWCAP, GLOW.image()
    };

    private static final float UP = -Trig.PI / 2;

    static final Particles DUST = Particles.burst(2)
            .round()
            .speed(2, 9)
            .life(0.25f, 0.4f)
            .size(3, 1)
            .colors(0xF2E6CC)
            .fade(1)
            .layer(-1);
    static final Particles SPARKS =
            Particles.burst(9).speed(50, 130).drag(7).life(0.15f, 0.3f).size(3, 0);
    static final Particles POOF = Particles.burst(14)
            .round()
            .speed(20, 70)
            .drag(5)
            .life(0.3f, 0.55f)
            .size(7, 0)
            .colors(CREAM, 0xB088D4, 0x5A3A88);
    static final Particles LEAVES = Particles.burst(16)
            .area(12, 10)
            .speed(20, 70)
            .direction(UP, 3)
            .gravity(0, 160)
            .drag(2)
            .life(0.35f, 0.7f)
            .size(3, 2)
            .spin(9)
            .anyColor(0x6E3866, 0xA8527F, 0x62B04F, 0xC28C52);
    static final Particles GLITTER = Particles.burst(18)
            .speed(15, 60)
            .gravity(0, -40)
            .drag(3)
            .life(0.4f, 0.9f)
            .size(3, 0)
            .glow();
    static final Particles EMBERS = Particles.burst(1)
            .area(6, 4)
            .speed(5, 14)
            .direction(UP, 1)
            .life(0.5f, 0.9f)
            .size(2, 0)
            .colors(GOLD, 0xEC7458);
    static final Particles FIREWORK = Particles.burst(60)
            .speed(30, 75)
            .gravity(0, 22)
            .drag(2)
            .life(0.8f, 1.5f)
            .size(2, 1)
            .glow()
            .onScreen();

    static final Particles SMOKE = Particles.burst(1)
            .round()
            .speed(7, 10)
            .direction(UP, 0.5f)
            .gravity(2.5f, 0)
            .life(2, 3)
            .size(3, 9)
            .colors(0xF2E6CC)
            .fade(1);
    static final Particles PETALS = Particles.burst(1)
            .area(34, 16)
            .speed(6, 14)
            .direction(2, 1)
            .gravity(-2, 3)
            .life(1.5f, 3)
            .size(2, 2)
            .spin(4)
            .anyColor(0xF5AAB8, 0xFFDCD8);
    static final Particles FIREFLIES = Particles.burst(1)
            .area(150, 110)
            .speed(2, 7)
            .life(2, 4)
            .size(2, 1)
            .colors(0x000000, 0xE8FF90, 0xE8FF90)
            .glow();

    private static final List<String> CHIME_TAGS =
            List.of("dark0", "lit0", "dark1", "lit1", "dark2", "lit2", "dark3", "lit3");

    private Art() {}

    static String chimeTag(int order, boolean lit) {
        return CHIME_TAGS.get(2 * order + (lit ? 1 : 0));
    }

    private static Aseprite cast(String name) {
        return Aseprite.of("adventure/cast/" + name + ".aseprite");
    }
}
