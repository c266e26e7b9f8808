package dev.tickwork.samples.horde;

import dev.tickwork.core.Canvas;
import dev.tickwork.samples.horde.Horde.Pick;
import dev.tickwork.ui.Ui;
import java.util.List;

/** The screens on which each player at this machine picks a keeper or a card. {@link Choices} hears the answer. */
final class ChoiceScreens {
    private ChoiceScreens() {}

    static void draw(Canvas canvas, Party party) {
        Ui ui = Ui.of(canvas);
        int here = 0;
        for (int i = 0; i < party.heroes.size(); i++) here += ui.view().isLocal(party.heroes.get(i).seat) ? 1 : 0;
        for (int i = 0, place = 0; i < party.heroes.size(); i++) {
            Hero hero = party.heroes.get(i);
            if (!ui.view().isLocal(hero.seat)) continue;
            // Players who share a screen get a corner each, and narrower cards.
            int column = place % 2;
            int row = place++ / 2;
            if (!hero.choices.isShowing()) continue;
            if (here > 1) ui.anchor(column, 1 - row);
            ui.seat(hero.seat).dialog(here > 1 ? "" : hero.keeper == null ? "chooseKeeper" : "chooseCard");
            if (here > 1) ui.color(Art.CLOAKS.get(hero.seat)).text(ui.view().seatName(hero.seat));
            if (hero.keeper == null) keepers(ui, hero, here > 1);
            else cards(ui, hero, here > 1);
            if (hero.choices.waited > 0) ui.height(3).bar(1 - (float) hero.choices.waited / Choices.PATIENCE);
            ui.end();
        }
    }

    private static void keepers(Ui ui, Hero hero, boolean isNarrow) {
        List<Keeper> keepers = Keeper.TABLE.rows();
        ui.row();
        for (int i = 0; i < keepers.size(); i++) {
            Keeper keeper = keepers.get(i);
            boolean isUnlocked = keeper.isUnlocked(hero.progress);
            if (ui.width(isNarrow ? 40 : 84).enabled(isUnlocked).card()) ui.send(new Pick(i));
            ui.anchor(0.5f, 0).image(isUnlocked ? Art.hero(keeper, hero.seat, 0) : Art.LOCKED, 32, 40);
            ui.anchor(0.5f, 0).color(Art.GOLD).label(keeper.id());
            ui.anchor(0.5f, 0)
                    .image(Art.ICONS.get(Weapon.TABLE.get(keeper.weapon()).icon()), 16, 16);
            if (!isNarrow) ui.anchor(0.5f, 0).label(isUnlocked ? keeper.about() : howToUnlock(ui, keeper));
            ui.end();
        }
        ui.end();
    }

    private static CharSequence howToUnlock(Ui ui, Keeper keeper) {
        return keeper.needsWins() > 0
                ? "locked.win"
                : ui.format("locked.time").with("count", keeper.needsSeconds() / 60);
    }

    private static void cards(Ui ui, Hero hero, boolean isNarrow) {
        ui.row();
        for (int i = 0; i < Offer.SIZE; i++) {
            Card card = hero.choices.offer.get(i);
            int level = hero.kit.level(card);
            if (isNarrow) ui.tooltip(card.about());
            if (ui.id(i).width(isNarrow ? 70 : 112).card()) ui.send(new Pick(i));
            ui.anchor(0.5f, 0).image(Art.ICONS.get(card.icon()), 32, 32);
            ui.anchor(0.5f, 0).color(Art.GOLD).label(card.id());
            boolean fuses = level == 0 && card instanceof Weapon weapon && weapon.isFusion();
            ui.anchor(0.5f, 0).color(fuses ? Art.PINK : level == 0 ? Art.GREEN : Art.DIM);
            ui.label(fuses ? "fusion" : level == 0 ? "new" : ui.format("level").with("count", level + 1));
            if (!isNarrow) describe(ui, card, hero.kit);
            ui.end();
        }
        ui.end();
    }

    private static void describe(Ui ui, Card card, Kit kit) {
        ui.anchor(0.5f, 0).label(card instanceof Weapon && kit.level(card) > 0 ? "stronger" : card.about());
        if (card instanceof Weapon weapon && !weapon.isFusion()) {
            Weapon partner = weapon.partner();
            ui.anchor(0.5f, 0).color(kit.level(partner) > 0 ? Art.PINK : Art.DIM);
            ui.label(ui.format("fusesWith").with("name", ui.view().texts().get(partner.id())));
        }
    }
}
