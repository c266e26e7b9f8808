package dev.tickwork.samples.tumble;

import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.rigid.Shape;
import java.util.List;
import java.util.Locale;

/** Every sort of part: its shape, its size in pixels and its material. Its picture is the file of its name. */
@SuppressWarnings("ImmutableEnumChecker") // Sprites and shapes never change.
enum Kind {
    CRATE(Form.BOX, 20, 20, Material.WOOD),
    PLANK(Form.BOX, 64, 6, Material.WOOD),
    POST(Form.BOX, 8, 42, Material.WOOD),
    ROOF(Form.GABLE, 64, 24, Material.WOOD),
    BRICK(Form.BOX, 20, 12, Material.STONE),
    PILLAR(Form.BOX, 12, 42, Material.STONE),
    PANE(Form.BOX, 8, 42, Material.GLASS),
    KEG(Form.BOX, 16, 20, Material.POWDER),

    SLAT(Form.BOX, 18, 6, Material.OAK),
    CORD(Form.CAPSULE, 12, 4, Material.ROPE),
    LINK(Form.CAPSULE, 12, 5, Material.CHAIN),
    WRECKER(Form.CAPSULE, 32, 32, Material.IRON),

    CART(Form.BOX, 60, 10, Material.OAK),
    WAGON(Form.BOX, 132, 12, Material.OAK),
    WHEEL(Form.CAPSULE, 26, 26, Material.OAK),
    SHIELD(Form.BOX, 8, 46, Material.OAK),

    HEAD(Form.CAPSULE, 12, 12, Material.TIN),
    TORSO(Form.BOX, 10, 13, Material.TIN),
    ARM(Form.CAPSULE, 4, 11, Material.TIN),
    LEG(Form.BOX, 4, 11, Material.TIN),

    BOULDER(Form.CAPSULE, 14, 14, Material.GRANITE),
    BOMB(Form.CAPSULE, 14, 14, Material.POWDER),
    BOLAS(Form.CAPSULE, 11, 11, Material.IRON);

    private enum Form {
        BOX,
        CAPSULE,
        GABLE
    }

    final int width;
    final int height;
    final Material material;
    final Sprite sprite;
    final Shape shape;

    /** The pictures of the two halves that it breaks into, across its longer side. It is empty if it leaves none. */
    final List<Sprite> halves;

    Kind(Form form, int width, int height, Material material) {
        this.width = width;
        this.height = height;
        this.material = material;
        Image image = Image.of("tumble/" + name().toLowerCase(Locale.ROOT) + ".png");
        sprite = image.whole();
        shape = switch (form) {
            case BOX -> Shape.box(width, height);
            case CAPSULE -> Shape.capsule(width, height);
            case GABLE -> Shape.polygon(-width / 2f, height / 2f, 0, -height / 2f, width / 2f, height / 2f);
        };
        boolean splits = form == Form.BOX && (material == Material.WOOD || material == Material.STONE);
        Sprite first = width > height ? image.region(0, 0, width / 2, height) : image.region(0, 0, width, height / 2);
        halves = splits ? List.of(first, width > height ? first.cell(1, 0) : first.cell(0, 1)) : List.of();
    }
}
