package dev.tickwork.samples.horde;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import dev.tickwork.math.Rng;
import java.util.List;
import java.util.function.Consumer;

/** One run, from dusk to the boss. {@link #step} is the whole of the rules in outline. */
public final class Night implements Scene {
    static final int DAWN_TICKS = 4 * Horde.SECOND;

    private static final int MOURNING_TICKS = 2 * Horde.SECOND;
    private static final int EMBERS_A_MINUTE = 15;
    private static final int EMBERS_FOR_DAWN = 100;

    final boolean isBloodMoon;
    final Chat chat;
    final Arena arena;
    final Foes foes;
    final Party party = new Party();
    final Director director = new Director();
    final Boss boss = new Boss();
    final Shots shots = new Shots();
    final Threats threats = new Threats();
    final Loot loot = new Loot();

    /** The ticks played, without those for which the night stood still. */
    int clock;

    /** The ticks since the boss fell, or 0. */
    int dawn;

    final Position sunrise = new Position();
    private int mourning;
    private final transient Autopilot autopilot = new Autopilot();

    Night(boolean isBloodMoon, Chat chat, Rng random) {
        this.isBloodMoon = isBloodMoon;
        this.chat = chat;
        arena = new Arena(random);
        foes = new Foes(arena.walls);
    }

    /** Lets the engine make one to load a save into, with its autopilot and its reserved room. */
    private Night() {
        this(false, new Chat(), new Rng(0));
    }

    /** Returns how many foes are in the arena. */
    public int foeCount() {
        return foes.size();
    }

    /** Returns whether the night is waiting for someone to choose. */
    public boolean standsStill() {
        return !party.isPlaying();
    }

    int seconds() {
        return clock / Horde.SECOND;
    }

    /** Returns how closely a lone hero's camera looks. It draws back as the horde grows. */
    float zoom() {
        return Maths.lerp(1, 0.75f, Maths.clamp((clock / (float) Horde.SECOND - 180) / 280, 0, 1));
    }

    @Override
    public void enter(Tick tick) {
        tick.music(Sounds.NIGHT, 2);
    }

    @Override
    public void step(Tick tick) {
        List<Hero> heroes = party.heroes;
        chat.step(tick);
        party.admit(foes.crowd, tick);
        boolean isAnyoneDone = party.isAnyoneDone();
        for (int i = 0; i < heroes.size(); i++) {
            Hero hero = heroes.get(i);
            hero.choices.step(hero, tick.seat(hero.seat), isAnyoneDone, tick);
        }
        if (standsStill()) return;

        if (dawn == 0) {
            clock++;
            director.step(this, tick);
        }
        for (int i = 0; i < heroes.size(); i++) heroes.get(i).steer(tick.seat(heroes.get(i).seat), foes.crowd, tick);
        foes.step(this, tick);
        for (int i = 0; i < heroes.size(); i++) {
            heroes.get(i).step(foes, tick);
            if (!heroes.get(i).isDown()) Arsenal.fire(heroes.get(i), this, tick);
        }
        shots.step(this, tick);
        threats.step(this, tick);
        foes.bury(this, tick);
        party.helpTheFallen(foes, tick);
        for (int i = 0; i < arena.braziers.size(); i++) arena.braziers.get(i).step(this, tick);
        if (dawn == 0) loot.step(this, tick);
        reckon(tick);
    }

    void breakDawn(float x, float y, Tick tick) {
        dawn = 1;
        sunrise.teleport(x, y);
        threats.all.clear();
        tick.music(null, 1);
        tick.play(Sounds.ROAR).pitch(0.7f);
        tick.shake(10);
    }

    /** Ends the night when it is won or lost. */
    private void reckon(Tick tick) {

        if (dawn > 0) {
            foes.burn(sunrise.x(), sunrise.y(), sunriseRadius());
            for (int i = 0; i < party.heroes.size(); i++) party.heroes.get(i).safeTicks = 2;
            if (++dawn == DAWN_TICKS) end(true, tick);
        } else {
            mourning = party.isBeaten() ? mourning + 1 : 0;
            if (mourning == MOURNING_TICKS) end(false, tick);
        }
    }

    float sunriseRadius() {
        return 4f * dawn;
    }

    private void end(boolean won, Tick tick) {
        int embers =
                (EMBERS_A_MINUTE * seconds() / 60 + party.level + (won ? EMBERS_FOR_DAWN : 0)) * (isBloodMoon ? 2 : 1);
        for (Hero hero : party.heroes) {
            Seat seat = tick.seat(hero.seat);
            tick.storeProfile(seat, seat.profile(Progress.class).earn(embers, seconds(), won));
        }
        tick.goTo(new Ending(won, party, seconds(), embers, chat));
    }

    @Override
    public void draw(Canvas canvas) {
        NightView.draw(canvas, this);
        Hud.draw(canvas, this);
        ChoiceScreens.draw(canvas, party);
        chat.draw(canvas);
    }

    @Override
    public void autopilot(Pilot pilot) {
        autopilot.play(this, pilot);
    }

    @Override
    public void assets(Consumer<Asset> needed) {
        needed.accept(Sounds.NIGHT);
        needed.accept(Sounds.FLOOD);
    }
}
