package dev.tickwork.samples.horde;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.lobby.Online;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.horde.Horde.Action;
import dev.tickwork.samples.horde.Horde.Buy;
import dev.tickwork.samples.horde.Horde.Start;
import dev.tickwork.ui.OptionRows;
import dev.tickwork.ui.Ui;
import java.util.List;

/** The title screen, with the shrine where embers are spent. */
final class Menu implements Scene {
    private final Chat chat;

    Menu(Chat chat) {
        this.chat = chat;
    }

    @Override
    public boolean isMenu() {
        return true;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(Sounds.MENU);
    }

    @Override
    public void step(Tick tick) {
        chat.step(tick);
        boolean starts = false;
        boolean bloodMoon = false;
        for (int i = 0; i < tick.seats(); i++) {
            Seat seat = tick.seat(i);
            // The press with which a friend joins does no more than that.
            starts |= seat.pressed(Action.DASH) && (i == 0 || !seat.joined());
            if (seat.message() instanceof Start start) {
                starts = true;
                bloodMoon |= start.bloodMoon() && seat.profile(Progress.class).wins() > 0;
            } else if (seat.message() instanceof Buy buy
                    && seat.profile(Progress.class).canBuy(buy.blessing())) {
                tick.storeProfile(seat, seat.profile(Progress.class).buy(buy.blessing()));
                tick.play(Sounds.FUSE).onlyFor(i);
            }
        }
        if (starts) tick.goTo(new Night(bloodMoon, chat, tick.random()));
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(45, Action.DASH);
    }

    @Override
    public void draw(Canvas canvas) {
        Progress progress = canvas.view().profile(Progress.class);
        Backdrop.night(canvas, Colors.WHITE);
        canvas.sprite(Art.LOGO, 240, 46 + Math.round(2 * Trig.sin(canvas.tick() * 0.04f)))
                .centered();
        List<Keeper> keepers = Keeper.TABLE.rows();
        for (int i = 0; i < keepers.size(); i++) {
            boolean isUnlocked = keepers.get(i).isUnlocked(progress);
            canvas.sprite(Art.hero(keepers.get(i), i % Horde.SEATS, 0), 34 + 28 * i, Backdrop.HILL_TOP)
                    .anchor(0.5f, 1)
                    .scale(2)
                    .color(isUnlocked ? Colors.WHITE : Art.INK);
        }
        canvas.text(canvas.view().texts().get("controls"), 475, 266)
                .anchor(1, 1)
                .color(Art.CREAM)
                .outline(Art.INK, 1);

        Ui ui = Ui.of(canvas);
        ui.anchor(0.62f, 0.68f).menu("");
        if (ui.button("play")) ui.send(new Start(false));
        if (progress.wins() > 0 && ui.tooltip("bloodMoon.about").color(Art.RED).button("bloodMoon"))
            ui.send(new Start(true));
        Online.page(ui);
        if (ui.page("shrine")) {
            shrine(ui, progress);
            ui.end();
        }
        if (ui.page("recipes")) {
            Recipes.list(ui);
            ui.end();
        }
        if (ui.page("options")) {
            OptionRows.all(ui);
            ui.end();
        }
        if (ui.button("tickwork.pause.quit")) ui.view().endRun();
        ui.end();
        chat.draw(canvas);
    }

    private static void shrine(Ui ui, Progress progress) {
        ui.color(Art.GOLD).label(ui.format("embers.held").with("count", progress.embers()));
        for (int i = 0; i < Blessing.ALL.size(); i++) {
            Blessing blessing = Blessing.ALL.get(i);
            int rank = progress.rank(blessing);
            ui.row();
            ui.width(190).label(blessing.about);
            ui.width(24).text("").append(rank).append('/').append(blessing.maxRank);
            if (rank < blessing.maxRank) ui.detail(ui.format("price").with("count", blessing.priceAfter(rank)));
            if (ui.width(100).enabled(progress.canBuy(blessing)).button(blessing.label)) ui.send(new Buy(blessing));
            ui.end();
        }
    }
}
