package dev.tickwork.samples.horde;

import dev.tickwork.ui.Ui;
import java.util.List;

/** The page that shows which weapons fuse, on the title screen and in the pause menu. */
final class Recipes {
    private Recipes() {}

    static void list(Ui ui) {
        ui.label(ui.format("recipes.about").with("count", Kit.FUSING_LEVEL));
        List<Weapon> weapons = Weapon.TABLE.rows();
        for (int i = 0; i < weapons.size(); i++) {
            Weapon fusion = weapons.get(i);
            if (!fusion.isFusion()) continue;
            ui.row();
            show(ui, Weapon.TABLE.get(fusion.first()), Art.CREAM);
            ui.text("+");
            show(ui, Weapon.TABLE.get(fusion.second()), Art.CREAM);
            ui.text("=");
            show(ui, fusion, Art.GOLD);
            ui.end();
        }
    }

    private static void show(Ui ui, Weapon weapon, int color) {
        ui.image(Art.ICONS.get(weapon.icon()), 16, 16);
        ui.width(66).color(color).label(weapon.id());
    }
}
