package com.example.starter;

import dev.tickwork.core.Animation;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Image;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Added;
import dev.tickwork.replay.Rewind;
import dev.tickwork.ui.OptionRows;
import dev.tickwork.ui.Particles;
import dev.tickwork.ui.Ui;
import java.util.ArrayList;
import java.util.List;

/** Collect coins. Each one wakes another ghost. */
public final class CoinDash implements Game {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;
    private static final float SPEED = 2; // pixels a tick
    private static final float REACH = 9;

    private static final Sprite HERO = Image.of("sprites.png").region(0, 0, 12, 12);
    private static final Sprite GHOST = HERO.cell(1, 0);
    private static final Animation COIN = Animation.strip(HERO.cell(2, 0), 3, 6).pingPong();
    private static final Sound CHIME = Sound.of("coin.wav");
    private static final Particles SPARKLE = Particles.burst(16).speed(30, 90).drag(3);

    enum Move {
        LEFT,
        RIGHT,
        UP,
        DOWN
    }

    /** The message that the title screen sends to the game. */
    record Play() {}

    /** What is kept for the player between runs. */
    record Progress(int best) {}

    // These fields are the whole state. Replays, rewind and saves work from them with no more code.
    final Position hero = new Position(WIDTH / 2f, HEIGHT / 2f);
    final Position coin = new Position(WIDTH * 0.75f, HEIGHT / 2f);
    final List<Ghost> ghosts = new ArrayList<>();
    int best;

    @Added // Leaves alone the hashes of replays that were recorded without this field.
    boolean started;

    public static void main(String[] args) {
        game().run(args);
    }

    static Tickwork game() {
        return Tickwork.game("Coin Dash", CoinDash::new)
                .size(WIDTH, HEIGHT)
                .bind(Move.LEFT, Key.LEFT, Key.A, Pad.STICK_LEFT)
                .bind(Move.RIGHT, Key.RIGHT, Key.D, Pad.STICK_RIGHT)
                .bind(Move.UP, Key.UP, Key.W, Pad.STICK_UP)
                .bind(Move.DOWN, Key.DOWN, Key.S, Pad.STICK_DOWN)
                .messages(Play.class)
                .profile(new Progress(0))
                .with(Rewind.whileHeld(Key.R));
    }

    @Override
    public void step(Tick tick) {
        Seat player = tick.seat(0);
        if (player.message() instanceof Play) {
            started = true;
            best = Math.max(best, player.profile(Progress.class).best());
        }
        hero.moveTo(
                Maths.clamp(hero.x() + SPEED * player.axis(Move.LEFT, Move.RIGHT), 0, WIDTH),
                Maths.clamp(hero.y() + SPEED * player.axis(Move.UP, Move.DOWN), 0, HEIGHT));
        if (hero.distanceTo(coin) < REACH) collect(tick);
        ghosts.forEach(Ghost::step);
        if (ghosts.stream().anyMatch(ghost -> ghost.isAwake() && hero.distanceTo(ghost.position) < REACH)) {
            ghosts.clear();
            tick.shake(6);
        }
    }

    private void collect(Tick tick) {
        tick.play(CHIME);
        tick.play(SPARKLE).at(coin.x(), coin.y()).color(0xFFD23F);
        ghosts.add(new Ghost(coin.x(), coin.y(), tick.random()));
        if (ghosts.size() > best) {
            best = ghosts.size();
            if (started) tick.storeProfile(tick.seat(0), new Progress(best));
        }
        coin.teleport(tick.random().nextInt(16, WIDTH - 16), tick.random().nextInt(24, HEIGHT - 16));
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.clear(0x1B2340);
        canvas.sprite(COIN.at(canvas.tick()), coin).centered();
        for (Ghost ghost : ghosts) {
            canvas.sprite(GHOST, ghost.position).centered().alpha(ghost.isAwake() ? 1 : 0.3f);
        }
        canvas.sprite(HERO, hero).centered();
        if (!started && best == 0) {
            drawTitle(Ui.of(canvas));
            return;
        }
        canvas.screen()
                .text("Coins ", 6, 6)
                .append(ghosts.size())
                .append("   Best ")
                .append(best);
        canvas.text("Hold R to rewind", WIDTH - 6, 6).anchor(1, 0).alpha(0.5f);
    }

    private static void drawTitle(Ui ui) {
        ui.dialog("Coin Dash");
        ui.anchor(0.5f, 0)
                .text("Best ")
                .append(ui.view().profile(Progress.class).best());
        if (ui.button("Play")) ui.send(new Play());
        if (ui.page("Options")) {
            OptionRows.all(ui);
            ui.end();
        }
        if (ui.button("Quit")) ui.view().endRun();
        ui.end();
    }

    @Override
    public void autopilot(Pilot pilot) {
        if (!started) pilot.send(new Play());
        pilot.axis(Move.LEFT, Move.RIGHT, (coin.x() - hero.x()) / SPEED);
        pilot.axis(Move.UP, Move.DOWN, (coin.y() - hero.y()) / SPEED);
    }
}
