package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Control;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Interceptor;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.ui.internal.screen.FineCanvas;
import dev.tickwork.ui.internal.screen.Screens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Screens for a developer's tool, which lie over the game's. They are laid out for the window rather than for the game,
 * so a small game has room for them, and they answer during a playback and over the pause menu. Open one at a time.
 */
public final class ToolScreens implements AutoCloseable {
    /** A unit is a whole number of the device's pixels, chosen to make the picture about this many units tall. */
    private static final float USUAL_HEIGHT = 440;

    private static final float FIRST_REPEAT_SECONDS = 0.35f;
    private static final float REPEAT_SECONDS = 0.05f;

    private final Wiring wiring;
    private final Devices devices;
    private final Screens game;
    private final Screens own;
    private final Ui ui;
    private final FineCanvas fine = new FineCanvas();
    private final Set<Control> held = new HashSet<>();
    private final List<Key> pressed = new ArrayList<>();
    private Set<Key> takenKeys = Set.of();
    private @Nullable Key repeating;
    private float secondsToRepeat;
    private boolean takesEveryClick;
    private Click click = Click.NONE;

    /** Where the left button went down since the last frame was drawn. */
    public enum Click {
        NONE,
        ON_SCREEN,
        ELSEWHERE
    }

    /** Starts taking input ahead of the game's screens, until {@link #close}. */
    public ToolScreens(Wiring wiring) {
        this.wiring = wiring;
        UiHost games = wiring.get(Ui.class).host;
        UiHost host = games.forTool();
        devices = host.devices;
        game = games.screens;
        own = host.screens;
        ui = new Ui(host);
        devices.intercept(new Router());
    }

    /** Call this from a {@link dev.tickwork.core.spi.FrameListener}. */
    public void frame(float realSeconds) {
        own.frame(realSeconds);
        secondsToRepeat -= realSeconds;
        if (repeating != null && held.contains(repeating) && secondsToRepeat <= 0) press(repeating, REPEAT_SECONDS);
    }

    private void press(Key key, float secondsToNext) {
        pressed.add(key);
        repeating = key;
        secondsToRepeat = secondsToNext;
    }

    /** Has {@code screens} declare the frame's screens, on a canvas that is measured in units. Call it from an overlay. */
    public void draw(Canvas canvas, BiConsumer<Ui, Canvas> screens) {
        Display display = wiring.find(Display.class);
        float pixels = display == null ? 2 * USUAL_HEIGHT / canvas.height() : display.pixelScale();
        own.fineness = pixels / Math.max(1, Math.round(canvas.height() * pixels / USUAL_HEIGHT));
        fine.begin(canvas, own.fineness);
        try {
            ui.host.drawOn(fine);
            screens.accept(ui, fine);
            own.paintDialogs(fine);
            own.finish(fine);
        } finally {
            fine.end();
            click = Click.NONE;
            pressed.clear();
        }
    }

    /** Returns how many units make one of the game's pixels. */
    public float fineness() {
        return own.fineness;
    }

    /** Keeps left clicks from the game even where no screen is, as for picking things in the world. */
    public void takeEveryClick(boolean takes) {
        takesEveryClick = takes;
    }

    /** Keeps these keys from the game, for {@link #keys}. A text field that is being typed in still comes first. */
    public void takeKeys(Set<Key> keys) {
        takenKeys = keys;
    }

    /** Returns the taken keys that went down since the last frame was drawn. One that is held comes again and again. */
    public List<Key> keys() {
        return List.copyOf(pressed);
    }

    /** Returns the click that was taken, for {@linkplain Ui#custom boxes that the tool draws itself}. */
    public Click click() {
        return click;
    }

    /** Returns whether the button of a click that was taken is still down. */
    public boolean isDragging() {
        return held.contains(Mouse.LEFT);
    }

    @Override
    public void close() {
        devices.intercept(game);
    }

    private final class Router implements Interceptor {
        @Override
        public boolean wants(int pad, Control control) {
            return isOurs(pad, control) || game.wants(pad, control);
        }

        private boolean isOurs(int pad, Control control) {
            if (pad != NO_PAD) return false;
            return own.wants(pad, control) || takenKeys.contains(control) || (takesEveryClick && control == Mouse.LEFT);
        }

        @Override
        public void take(int pad, Control control, boolean down) {
            if (down ? !isOurs(pad, control) : !held.remove(control)) {
                game.take(pad, control, down);
                return;
            }
            if (down) held.add(control);
            if (down && control instanceof Key key && !own.wants(pad, control)) {
                press(key, FIRST_REPEAT_SECONDS);
                return;
            }
            if (down && control == Mouse.LEFT) click = own.isUnderPointer() ? Click.ON_SCREEN : Click.ELSEWHERE;
            own.take(pad, control, down);
        }
    }
}
