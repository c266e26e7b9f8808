package dev.tickwork.samples.tumble;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.tumble.Tumble.Action;

/** The title screen, where a wrecking ball swings between two knights. */
final class Menu implements Scene {
    private static final float FLOOR = 300;
    private static final float MIDDLE = Tumble.WIDTH / 2f;

    private final Site site = new Site(new Ground(-200, FLOOR, 840, FLOOR));

    Menu() {
        site.knight(70, site.pyramid(Kind.CRATE, 4, 70, FLOOR));
        site.stand(Kind.KEG, 570, FLOOR);
        float floor = site.storey(Kind.PILLAR, 570, FLOOR);
        site.knight(570, floor);
        site.stand(Kind.ROOF, 570, site.storey(Kind.POST, 570, floor));
        site.chain(Kind.LINK, site.hook(MIDDLE, 90), site.add(Kind.WRECKER, 470, 190).body, 457, 181);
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
        site.world.step(tick.seconds());
        if (!tick.anyPressed(Action.THROW)) return;
        Catapult[] catapults = new Catapult[tick.seats()];
        for (int seat = 0; seat < catapults.length; seat++) catapults[seat] = new Catapult(seat);
        tick.play(Sounds.START);
        tick.goTo(new Level(Stage.KEEP, catapults, tick.random()));
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(45, Action.THROW);
    }

    @Override
    public void draw(Canvas canvas) {
        SiteView.draw(site, Stage.KEEP, canvas);
        canvas.screen().sprite(Art.LOGO, MIDDLE, 72).centered();
        canvas.rect(MIDDLE, 139, 256, 24).centered().rounded(6).color(Art.INK).alpha(0.75f);
        canvas.text("Press Enter or click to play", MIDDLE, 140)
                .size(16)
                .centered()
                .color(Art.GOLD)
                .alpha(0.85f + 0.15f * Trig.sin(canvas.tick() * 0.1f));
        canvas.text("Mouse or arrows: aim    Click or Space: throw    Hold it: lob    Hold R: rewind", MIDDLE, 330)
                .centered()
                .color(Art.CREAM)
                .shadow(Art.INK);
        canvas.text("Friends join at any time: WASD and Q, IJKL and U, TFGH and Y, or a pad", MIDDLE, 345)
                .centered()
                .color(Art.DIM)
                .shadow(Art.INK);
    }
}
