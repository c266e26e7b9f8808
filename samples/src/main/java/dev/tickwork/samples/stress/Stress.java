package dev.tickwork.samples.stress;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.math.Rng;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import java.util.List;

/**
 * Adds colliding sprites until the frame rate falls. That rate is a fact about one machine, so {@link Gauge} sends it
 * in as input, and a recording replays the same on any other.
 */
public final class Stress implements Game {
    static final int FULL_RATE = 60;

    /** The command that ends the run. Any other is a frame rate. */
    static final int QUIT = -1;

    /** So many slow reports in a row are no hiccup. */
    static final int PATIENCE = 4;

    private static final int MAX_BALLS = 100_000;
    private static final int AUTOPILOT_BALLS = 5_000;
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;
    private static final int SIZE = 16;

    /** How many balls share an arena the size of the screen. It grows with them, so that each costs about the same. */
    private static final float BALLS_PER_SCREEN = 160;

    private static final float WALL_LENGTH = 20_000;
    private static final float WALL_THICKNESS = 64;
    private static final int WALLS = 4;
    private static final Sprite BALL = Sprite.of("stress/ball.png");
    private static final List<Integer> COLORS = List.of(0xF0455A, 0xFF8A3C, 0xFFD23F, 0x56D364, 0x3FC1F0, 0xA371F7);

    enum Action {
        MORE
    }

    private final World world = new World();
    private final Body top = world.add(Body.fixed(0, 0, WALL_LENGTH, WALL_THICKNESS));
    private final Body bottom = world.add(Body.fixed(0, 0, WALL_LENGTH, WALL_THICKNESS));
    private final Body left = world.add(Body.fixed(0, 0, WALL_THICKNESS, WALL_LENGTH));
    private final Body right = world.add(Body.fixed(0, 0, WALL_THICKNESS, WALL_LENGTH));

    /** The best frame rate so far, which on a slow display is less than the full one. */
    private int bestRate;

    private int slowReports;

    public static void main(String[] args) {
        game().run(args);
    }

    public static Tickwork game() {
        return Tickwork.game("Stress", Stress::new)
                .size(WIDTH, HEIGHT)
                .bind(Action.MORE, Key.SPACE, Pad.A)
                .uses(BALL.image())
                .with(new Gauge());
    }

    int balls() {
        return world.bodyCount() - WALLS;
    }

    boolean isFull() {
        return slowReports == PATIENCE || balls() == MAX_BALLS;
    }

    @Override
    public void step(Tick tick) {
        int command = tick.seat(0).command();
        if (command == QUIT) tick.quit();
        if (command > 0 && !isFull()) {
            bestRate = Math.max(bestRate, command);
            slowReports = command < bestRate * 0.9f ? slowReports + 1 : 0;
        }
        boolean keepsUp = bestRate > 0 && slowReports == 0;
        if (keepsUp || tick.seat(0).isDown(Action.MORE)) addBalls(tick.random());
        world.step(tick.seconds());
    }

    private void addBalls(Rng random) {
        for (int i = Math.min(1 + balls() / 200, MAX_BALLS - balls()); i > 0; i--) {
            float x = random.nextFloat(-halfWidth(), halfWidth() - SIZE);
            float y = random.nextFloat(-halfHeight(), halfHeight() - SIZE);
            world.add(Body.dynamic(x, y, SIZE, SIZE).asCircle().setRestitution(1))
                    .setVelocity(random.nextFloat(-120, 120), random.nextFloat(-120, 120));
        }
        top.teleport(-WALL_LENGTH / 2, -halfHeight() - WALL_THICKNESS);
        bottom.teleport(-WALL_LENGTH / 2, halfHeight());
        left.teleport(-halfWidth() - WALL_THICKNESS, -WALL_LENGTH / 2);
        right.teleport(halfWidth(), -WALL_LENGTH / 2);
    }

    private float halfWidth() {
        return WIDTH / 2f * (float) Math.sqrt(Math.max(1, balls() / BALLS_PER_SCREEN));
    }

    private float halfHeight() {
        return halfWidth() * HEIGHT / WIDTH;
    }

    /** In a window the autopilot's input replaces the frame rate, so it settles for a fixed load. */
    @Override
    public void autopilot(Pilot pilot) {
        if (bestRate == 0 && balls() < AUTOPILOT_BALLS) pilot.hold(Action.MORE);
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.clear(0x100C24);
        canvas.camera().centerOn(0, 0).zoom(WIDTH / 2f / halfWidth());
        for (int i = WALLS; i < world.bodyCount(); i++) {
            canvas.sprite(BALL, world.body(i).position())
                    .rotation(canvas.tick() * (i % 9 - 4) * 0.02f)
                    .color(COLORS.get(i % COLORS.size()));
        }
        canvas.screen().rect(0, HEIGHT - 28, WIDTH, 28).color(0x100C24).alpha(0.85f);
        canvas.text("", 8, HEIGHT - 23).append(balls()).append(" sprites").size(16);
        canvas.text(status(), WIDTH - 8, HEIGHT - 18).anchor(1, 0).color(0xFFD23F);
    }

    private String status() {
        if (balls() == MAX_BALLS) return "That is all there are";
        return isFull() ? "The frame rate fell. Hold Space for more" : "Adding more until the frame rate falls";
    }
}
