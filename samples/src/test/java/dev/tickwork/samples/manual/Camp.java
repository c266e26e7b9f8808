package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Image;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.OptionRows;
import dev.tickwork.ui.PauseMenu;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.Transition;
import dev.tickwork.ui.Ui;
import java.util.ArrayList;
import java.util.List;

/** The game that the manual's page on screens quotes. */
final class Camp implements Game {
    record Start(int lives) {}

    record Swap(int from, int to) {}

    record Say(String text) {}

    record Pick(int card) {}

    record Line(String name, String text) {}

    /** What one machine remembers. It is not state. */
    static final class Menus {
        int lives = 3;
        boolean bagOpen;
        boolean asking;
    }

    private static final Image SKIN = Image.of("skin.png");
    private static final Sprite[] ICONS = {null, SKIN.region(0, 16, 16, 16), SKIN.region(16, 16, 16, 16)};
    private static final String[] NAMES = {"", "Sword", "Potion"};
    private static final List<String> CARDS = List.of("Faster", "Stronger", "Luckier");

    static final Theme WOOD = Theme.DEFAULT
            .colors(0x3B2A1E, 0xF4E9D0, 0xFFC94A)
            .art(Theme.Part.PANEL, SKIN.region(0, 0, 16, 16), 5)
            .art(Theme.Part.BUTTON, SKIN.region(16, 0, 8, 8), 3);

    final int[] bag = {1, 2, 0, 0, 0, 0, 0, 0};
    final List<Line> chat = new ArrayList<>();
    final boolean[] choosing = new boolean[2];
    int lives;

    static Tickwork game() {
        return Tickwork.game("Camp", Camp::new)
                .seats(2)
                .messages(Start.class, Swap.class, Say.class, Pick.class)
                .with(Transition.FADE)
                .with(PauseMenu.DEFAULT
                        .withSaves()
                        .withPage("Lives", Camp.class, (ui, camp) -> ui.bar(camp.lives / 9f)));
    }

    @Override
    public void step(Tick tick) {
        for (int i = 0; i < tick.seats(); i++) {
            Seat seat = tick.seat(i);
            if (seat.message() instanceof Start start && lives == 0) lives = Math.max(1, Math.min(9, start.lives()));
            if (seat.message() instanceof Say say) chat.add(new Line(seat.name(), say.text()));
            if (seat.message() instanceof Pick) choosing[i] = false;
            if (seat.message() instanceof Swap swap && isSlot(swap.from()) && isSlot(swap.to())) {
                int moved = bag[swap.from()];
                bag[swap.from()] = bag[swap.to()];
                bag[swap.to()] = moved;
            }
        }
    }

    private boolean isSlot(int number) {
        return number >= 0 && number < bag.length;
    }

    @Override
    public void draw(Canvas canvas) {
        Ui ui = Ui.of(canvas);
        Menus menus = ui.local(Menus.class, Menus::new);
        if (lives == 0) {
            title(ui, menus);
        } else {
            bag(ui, menus);
            chat(ui);
            for (int seat = 0; seat < choosing.length; seat++) {
                if (choosing[seat] && ui.view().isLocal(seat)) cards(ui, seat);
            }
        }
    }

    private static void title(Ui ui, Menus menus) {
        ui.menu("Camp");
        menus.lives = ui.slider("Lives", menus.lives, 1, 9);
        if (ui.button("Play")) ui.send(new Start(menus.lives));
        if (ui.page("Options")) {
            ui.view().setPlayerName(ui.textField("Name", ui.view().playerName(), 16));
            OptionRows.all(ui);
            ui.end();
        }
        if (ui.button("Quit")) menus.asking = true;
        ui.end();

        if (menus.asking) {
            ui.dialog("Leave the camp?");
            ui.row();
            if (ui.button("No") || ui.back()) menus.asking = false;
            if (ui.button("Yes")) ui.view().endRun();
            ui.end();
            ui.end();
        }
    }

    private void bag(Ui ui, Menus menus) {
        ui.anchor(1, 0).hud();
        if (ui.hotkey(Key.I).hotkey(Pad.Y).button("Bag")) menus.bagOpen = !menus.bagOpen;
        ui.end();
        if (!menus.bagOpen) return;

        ui.menu("Your bag");
        ui.grid(4);
        for (int i = 0; i < bag.length; i++) {
            int from = ui.tooltip(NAMES[bag[i]]).slot(i, ICONS[bag[i]], 1);
            if (from >= 0) ui.send(new Swap(from, i));
        }
        ui.end();
        if (ui.back()) menus.bagOpen = false;
        ui.end();
    }

    private void chat(Ui ui) {
        ui.anchor(0, 1).width(140).hud();
        ui.height(50).log();
        for (int i = 0; i < chat.size(); i++) {
            ui.text(chat.get(i).name()).append(": ").append(chat.get(i).text());
        }
        ui.end();
        String said = ui.hotkey(Key.T).hotkey(Pad.BACK).prompt("Press T to chat", 80);
        if (said != null) ui.send(new Say(said));
        ui.end();
    }

    private static void cards(Ui ui, int seat) {
        ui.seat(seat).anchor(seat % 2, 0.5f).dialog("Level up");
        ui.row();
        for (int i = 0; i < CARDS.size(); i++) {
            if (ui.card()) ui.send(new Pick(i));
            ui.label(CARDS.get(i));
            ui.end();
        }
        ui.end();
        ui.end();
    }
}
