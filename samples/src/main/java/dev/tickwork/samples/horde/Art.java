package dev.tickwork.samples.horde;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.ui.Particles;
import dev.tickwork.ui.Theme;
import java.util.List;
import java.util.stream.IntStream;

/** The colours, sprites and particles. {@code samples/art/horde} draws the pictures. */
final class Art {
    static final int INK = 0x1C1630;
    static final int CREAM = 0xFFF4DC;
    static final int DIM = 0xA098C0;
    static final int GOLD = 0xFAD85A;
    static final int FIRE = 0xFF9040;
    static final int RED = 0xFF4858;
    static final int PINK = 0xFF8CD0;
    static final int BLUE = 0x6CCCFF;
    static final int GREEN = 0x8CE06C;

    /** Each seat's colour. */
    static final List<Integer> CLOAKS = List.of(0xFFB04A, 0x52C8F5, 0xFF7EB6, 0x8BE05A);

    static final Theme THEME = Theme.DEFAULT.colors(0x262040, CREAM, GOLD);

    private static final Image SHEET = Image.of("horde/sheet.png");

    static final Sprite FLOOR = Sprite.of("horde/floor.png");
    static final Sprite DUSK = Sprite.of("horde/dusk.png");
    static final Sprite DAWN = Sprite.of("horde/dawn.png");
    static final Sprite LOGO = Sprite.of("horde/logo.png");
    static final Asset[] FILES = {SHEET, FLOOR.image(), DUSK.image(), DAWN.image(), LOGO.image()};

    private static final List<List<Sprite>> HEROES = IntStream.range(0, Horde.SEATS)
            .mapToObj(seat -> strip(0, 20 * seat, 16, 20, 15))
            .toList();
    static final Sprite LOCKED = SHEET.region(240, 0, 16, 20);

    /** Two frames for each species, in the order of {@code foes.csv}. */
    static final List<List<Sprite>> FOES = List.of(
            strip(0, 80, 12, 12, 2),
            strip(32, 80, 14, 10, 2),
            strip(64, 80, 12, 16, 2),
            strip(96, 80, 14, 14, 2),
            strip(128, 80, 12, 16, 2),
            strip(160, 80, 16, 14, 2),
            strip(0, 96, 32, 32, 2),
            strip(64, 96, 48, 56, 2));

    static final List<Sprite> ICONS = strip(0, 152, 16, 16, 19);
    static final List<Sprite> FLAMES = strip(0, 168, 16, 16, 3);
    static final Sprite CHEST = SHEET.region(48, 168, 16, 16);
    static final Sprite GRAVE = CHEST.cell(1, 0);
    static final Sprite LANTERN = CHEST.cell(2, 0);
    static final Sprite SPARK = CHEST.cell(3, 0);
    static final Sprite ROCKET = CHEST.cell(4, 0);
    static final Sprite ORB = CHEST.cell(5, 0);
    static final Sprite ARROW = CHEST.cell(6, 0);
    static final Sprite BRAZIER = CHEST.cell(7, 0);
    static final List<Sprite> GEMS = strip(176, 168, 8, 9, 3);
    static final Sprite SKULL = SHEET.region(200, 168, 9, 9);
    static final List<Sprite> WALLS = strip(0, 184, 16, 24, 4);
    static final Sprite BEAM = SHEET.region(64, 184, 96, 24);

    static final Particles PUFF =
            Particles.burst(5).speed(15, 60).drag(5).life(0.2f, 0.45f).size(3, 1);
    static final Particles DUST =
            Particles.burst(2).speed(4, 16).life(0.2f, 0.35f).size(6, 1).round().glow();
    static final Particles SPARKS = Particles.burst(8)
            .speed(50, 140)
            .drag(5)
            .life(0.2f, 0.5f)
            .size(2, 1)
            .anyColor(GOLD, FIRE, PINK, CREAM);
    static final Particles RUBBLE = Particles.burst(18)
            .speed(40, 130)
            .drag(4)
            .life(0.3f, 0.6f)
            .size(4, 1)
            .anyColor(DIM, 0x655F7C, RED);
    static final Particles GLORY = Particles.burst(36)
            .speed(70, 130)
            .drag(3)
            .life(0.5f, 0.9f)
            .size(3, 1)
            .colors(CREAM, GOLD, FIRE)
            .glow();

    private Art() {}

    /** Frame 0 stands, and 1 and 2 walk. */
    static Sprite hero(Keeper keeper, int seat, int frame) {
        return HEROES.get(seat).get(3 * keeper.look() + frame);
    }

    private static List<Sprite> strip(int x, int y, int width, int height, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> SHEET.region(x + i * width, y, width, height))
                .toList();
    }
}
