package dev.tickwork.samples.maze;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.core.Animation;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.ui.Particles;
import dev.tickwork.ui.Theme;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pictures, which {@code samples/art/maze.py} draws, and the palette. */
final class Art {
    record MoleLook(Animation down, Animation up, Animation side, Animation ouch, Animation cheer) {
        static MoleLook of(String name) {
            Aseprite file = Aseprite.of("maze/" + name + ".aseprite");
            return new MoleLook(
                    file.animation("down"),
                    file.animation("up"),
                    file.animation("side"),
                    file.animation("ouch"),
                    file.animation("cheer"));
        }
    }

    record CritterLook(Animation walk, Animation scared, Animation rush) {
        static CritterLook of(String name) {
            Aseprite file = Aseprite.of("maze/" + name + ".aseprite");
            return new CritterLook(file.animation("walk"), file.animation("scared"), file.animation("rush"));
        }
    }

    /** One level's tiles. There is a wall for each of the 256 ways in which it can have walls round it. */
    record Cave(String name, int dark, List<Sprite> walls, List<Sprite> floors, List<Sprite> trims, Sprite block) {
        static Cave of(String file, String name, int dark) {
            Sprite first = Image.of("maze/" + file + ".png").region(0, 0, Board.CELL, Board.CELL);
            return new Cave(
                    name, dark, cells(first, 0, 256), cells(first, 16, 16), cells(first, 17, 8), first.cell(8, 17));
        }

        private static List<Sprite> cells(Sprite first, int row, int count) {
            return IntStream.range(0, count)
                    .mapToObj(i -> first.cell(i % 16, row + i / 16))
                    .toList();
        }
    }

    static final int INK = 0x1A1024;
    static final int DIM = 0xA898B8;
    static final int CREAM = 0xFFF1D6;
    static final int GOLD = 0xFFCE3A;
    static final int RED = 0xF0504A;
    static final int FIRE = 0xFF8A30;
    static final List<Integer> HATS = List.of(GOLD, 0x52C8F5, 0xFF7EB6, 0x8BE05A);
    static final Theme THEME = Theme.DEFAULT.colors(0x2A1A30, CREAM, GOLD);

    static final Sprite MEADOW = Sprite.of("maze/meadow.png");
    static final float TUNNEL_FLOOR = 186; // Its y in the meadow.
    static final Sprite LOGO = Sprite.of("maze/logo.png");
    static final Sprite GLOW = Sprite.of("maze/glow.png");

    static final List<Cave> CAVES = List.of(
            Cave.of("roots", "The Root Cellar", 0x16141C),
            Cave.of("crystal", "Crystal Hollow", 0x100F26),
            Cave.of("magma", "The Ember Vault", 0x1A0C18));
    static final List<MoleLook> MOLES =
            Stream.of("mole1", "mole2", "mole3", "mole4").map(MoleLook::of).toList();
    static final List<CritterLook> CRITTERS = Stream.of("beetle", "spider", "pillbug", "frog")
            .map(CritterLook::of)
            .toList();

    private static final Aseprite THINGS = Aseprite.of("maze/things.aseprite");
    static final Animation COIN = THINGS.animation("coin");
    static final Animation SUNSTONE = THINGS.animation("sunstone");
    static final Animation DYNAMITE = THINGS.animation("dynamite");
    static final Animation FLAME_HEART = THINGS.animation("flame heart");
    static final Animation FLAME_ARM = THINGS.animation("flame arm");
    static final Animation FLAME_TIP = THINGS.animation("flame tip");
    static final Animation STARS = THINGS.animation("stars");
    static final List<Sprite> GEAR = List.of(still("powder"), still("satchel"), still("boots"));
    static final Sprite HEART = still("heart");
    static final Sprite NEST = still("nest");
    static final Sprite SHADOW = still("shadow");

    /** What any level may draw, to load at the start. */
    static final Asset[] FILES = Stream.of(
                    Stream.of(GLOW, HEART),
                    MOLES.stream().map(look -> look.down().at(0)),
                    CRITTERS.stream().map(look -> look.walk().at(0)))
            .flatMap(sprites -> sprites.map(Sprite::image))
            .toArray(Asset[]::new);

    static final Particles GLINTS = Particles.burst(5)
            .speed(20, 55)
            .drag(4)
            .gravity(0, -60)
            .life(0.2f, 0.4f)
            .size(2, 0);
    static final Particles SPARKS = Particles.burst(2)
            .speed(15, 45)
            .gravity(0, 90)
            .life(0.15f, 0.35f)
            .size(1, 1)
            .colors(CREAM, GOLD, FIRE);
    static final Particles EMBERS = Particles.burst(22)
            .speed(50, 190)
            .drag(4)
            .life(0.3f, 0.7f)
            .size(3, 0)
            .colors(CREAM, FIRE, RED)
            .glow();
    static final Particles SMOKE = Particles.burst(3)
            .round()
            .area(10, 10)
            .speed(2, 10)
            .gravity(0, -24)
            .life(0.6f, 1.1f)
            .size(10, 2)
            .colors(FIRE, 0x6A5560, 0x443848)
            .layer(1);
    static final Particles SPLINTERS = Particles.burst(14)
            .area(12, 12)
            .speed(30, 100)
            .gravity(0, 300)
            .life(0.3f, 0.6f)
            .size(4, 1)
            .spin(9)
            .anyColor(0xE0A860, 0xB07440, 0x74442C);
    static final Particles PUFF = Particles.burst(10)
            .round()
            .speed(30, 60)
            .drag(5)
            .life(0.3f, 0.5f)
            .size(7, 1)
            .colors(CREAM, DIM);
    static final Particles RAYS = Particles.burst(48)
            .speed(200, 230)
            .drag(3)
            .life(0.5f, 0.7f)
            .size(4, 1)
            .colors(CREAM, GOLD)
            .glow();
    static final Particles FIREWORK = Particles.burst(44)
            .speed(30, 90)
            .drag(2)
            .gravity(0, 40)
            .life(0.7f, 1.3f)
            .size(3, 0)
            .glow();

    /** Floating scores, by how often 100 was doubled. */
    static final List<Particles> POINTS = Stream.of("100", "200", "400", "800")
            .map(tag -> Particles.burst(1)
                    .sprite(still(tag))
                    .size(1, 1)
                    .speed(0, 0)
                    .gravity(0, -30)
                    .life(0.9f, 0.9f))
            .toList();

    private Art() {}

    private static Sprite still(String tag) {
        return THINGS.animation(tag).at(0);
    }
}
