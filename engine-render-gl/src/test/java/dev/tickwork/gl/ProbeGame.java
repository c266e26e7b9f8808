package dev.tickwork.gl;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.render.Viewport;
import java.lang.management.ManagementFactory;
import org.lwjgl.opengl.GL33C;

/** A game for a JVM of its own. With {@code -Dart=FILE} it owns its loop and prints what its window experiences. */
final class ProbeGame implements Game {
    enum Action {
        JUMP,
        FIRE,
        ZOOM,
        QUIT
    }

    private static final Action[] ACTIONS = Action.values();

    private final transient Sprite art = Sprite.of(System.getProperty("art", "none"));

    public static void main(String[] args) {
        Tickwork game = Tickwork.game("My Probe", ProbeGame::new)
                .size(160, 90)
                .bind(Action.JUMP, Key.SPACE, Key.ENTER)
                .bind(Action.FIRE, Mouse.LEFT)
                .bind(Action.ZOOM, Mouse.WHEEL_UP)
                .bind(Action.QUIT, Key.Q);
        if (System.getProperty("art") == null) {
            game.run(args);
            return;
        }
        try (Engine engine = game.start(args)) {
            watch(engine);
        }
    }

    private static void watch(Engine engine) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Wiring wiring = engine.view().find(Wiring.class);
        Viewport viewport = wiring.get(GlDisplay.class).viewport;
        String last = "";
        long leastGarbage = Long.MAX_VALUE;
        for (long before = 0; engine.frame(); before = threads.getCurrentThreadAllocatedBytes()) {
            leastGarbage = Math.min(leastGarbage, threads.getCurrentThreadAllocatedBytes() - before);
            wiring.get(Screen.class).render();
            int[] corner = new int[1];
            int y = viewport.surfaceHeight() - 1 - viewport.top();
            GL33C.glReadPixels(viewport.left(), y, 1, 1, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, corner);
            String now = "%dx%d %s scale=%s corner=%06x"
                    .formatted(
                            viewport.surfaceWidth(),
                            viewport.surfaceHeight(),
                            wiring.get(Settings.class).scaling,
                            viewport.scale(),
                            corner[0] & 0xFFFFFF);
            if (!now.equals(last)) {
                System.out.println(now);
            }
            last = now;
            engine.awaitNextFrame();
        }
        System.out.println("garbage " + leastGarbage);
    }

    @Override
    public void step(Tick tick) {
        if (tick.number() == 1 && Boolean.getBoolean("greets")) {
            System.out.println("ticking");
        }
        for (Action action : ACTIONS) {
            if (tick.seat(0).pressed(action)) {
                System.out.println(action + " at " + (int) tick.seat(0).pointerX() + ","
                        + (int) tick.seat(0).pointerY());
            }
            if (tick.seat(0).released(action)) {
                System.out.println("let go of " + action);
            }
        }
        if (tick.seat(0).pressed(Action.QUIT)) {
            tick.quit();
        }
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.clear(0x204060);
        if (!art.image().name().equals("none")) {
            canvas.sprite(art, 0, 0);
        }
    }
}
