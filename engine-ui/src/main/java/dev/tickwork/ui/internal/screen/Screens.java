package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Control;
import dev.tickwork.input.DeviceKind;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Interceptor;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.internal.screen.Panel.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One window's panels. A press is answered as it arrives, against the panels of the last frame, so it is known at once
 * whether the game may have it. The widget keeps the result until the game next declares it.
 */
public final class Screens implements Interceptor, FrameListener {
    /** The three sounds of a theme. */
    public enum Blip {
        MOVE,
        ACCEPT,
        BACK
    }

    public final Tree tree;
    public final int unit;

    /** The panels of the last frame, from the bottom up. */
    public final List<Panel> showing = new ArrayList<>();

    /** Whether rows run from right to left. */
    public boolean mirrored;

    /** Real time, for blinking and for tooltips. */
    public float seconds;

    /** The controls that open the pause menu. */
    public List<Control> openers = List.of();

    /** The panel that holds the {@link InputFocus}, from which on panels answer although it is captured. */
    public @Nullable Panel captor;

    /** How many of the pixels that these screens are laid out in make one of the game's. */
    public float fineness = 1;

    final Devices devices;
    final PointerInput pointer;
    final Typist typist;
    private final KeyInput keys;
    private final PlayerControls controls;
    private final InputFocus inputFocus;
    private final BiConsumer<Blip, Theme> speaker;
    private final Lettering letters;
    private final Layout layout;
    private final Painter painter;
    private final Floaters floaters;
    private final List<Panel> waiting = new ArrayList<>();
    private final List<Panel> painted = new ArrayList<>();
    private final List<Widget> carried = new ArrayList<>();
    private boolean defersDialogs = true;
    private long raisings;
    private long appearedIn;
    private boolean usesPad;
    private @Nullable Blip blip;
    private Theme blipTheme = Theme.DEFAULT;

    public Screens(
            int unit,
            Theme theme,
            Devices devices,
            Bindings bindings,
            InputFocus inputFocus,
            int players,
            BiConsumer<Blip, Theme> speaker) {
        this.devices = devices;
        this.inputFocus = inputFocus;
        this.speaker = speaker;
        this.unit = unit;
        tree = new Tree(theme);
        controls = new PlayerControls(bindings, inputFocus, players);
        keys = new KeyInput(this, controls);
        pointer = new PointerInput(this, devices, controls);
        typist = new Typist(this, devices.typing());
        letters = new Lettering(unit);
        layout = new Layout(letters, unit);
        painter = new Painter(this, letters);
        floaters = new Floaters(this, letters, painter);
    }

    /** Notes a panel that is being declared. */
    public void opened(Panel panel) {
        waiting.add(panel);
        if (panel.isNew) {
            // Of menus that appear together, the first has the focus.
            if (appearedIn != tree.frame) raisings++;
            appearedIn = tree.frame;
            panel.raised = raisings;
            panel.active = panel.takesKeys() && (panel.mode == Mode.DIALOG || !hasTwin(panel));
        }
        panel.isNew = false;
    }

    private boolean hasTwin(Panel panel) {
        for (int i = 0; i < painted.size(); i++) {
            Panel other = painted.get(i);
            if (other.active && other.player == panel.player && other.raised == panel.raised) return true;
        }
        return false;
    }

    /** Lays out and paints the panels that are complete. Dialogs wait for {@link #paintDialogs}, so that they cover all. */
    public void paint(Canvas canvas) {
        int kept = 0;
        for (int i = 0; i < waiting.size(); i++) {
            Panel panel = waiting.get(i);
            if (panel.covered) continue;
            if (panel.mode == Mode.DIALOG && defersDialogs) {
                waiting.set(kept++, panel);
                continue;
            }
            letters.use(canvas, mirrored);
            layout.arrange(panel, canvas.width(), canvas.height(), mirrored);
            if (panel.takesKeys() && panel.live) keys.mendFocus(panel, tree.frame);
            painter.paint(canvas, panel);
            painted.add(panel);
        }
        while (waiting.size() > kept) waiting.remove(waiting.size() - 1);
    }

    /** Paints the game's dialogs. Those that come later in the frame are painted at once. */
    public void paintDialogs(Canvas canvas) {
        defersDialogs = false;
        if (!tree.isOpen()) paint(canvas);
    }

    /** Keeps the panels declared so far in this frame from answering, and under the scene that has frozen theirs. */
    public void freeze(Canvas canvas) {
        for (int i = 0; i < painted.size(); i++) painted.get(i).live = false;
        for (int i = 0; i < waiting.size(); i++) waiting.get(i).live = false;
        paintDialogs(canvas);
        defersDialogs = true;
    }

    /** Ends a frame's drawing: its panels are the ones that input works from here on. */
    public void finish(@Nullable Canvas canvas) {
        showing.clear();
        for (int i = 0; i < painted.size(); i++) showing.add(painted.get(i));
        painted.clear();
        waiting.clear();
        defersDialogs = true;
        tree.finish();
        markActive();
        for (int i = carried.size() - 1; i >= 0; i--) {
            if (!isReachable(carried.get(i)) || carried.get(i).sprite == null) carried.remove(i);
        }
        if (canvas != null && !showing.isEmpty()) floaters.paint(canvas);
    }

    @Override
    public void frame(float realSeconds) {
        // A drawing that never reached the overlays: one that threw, or that only aimed the camera.
        tree.abandon();
        if (!painted.isEmpty() || !waiting.isEmpty()) finish(null);
        seconds += realSeconds;
        if (devices.lastPressed() != null) usesPad = devices.lastUsed() == DeviceKind.PAD;
        typist.frame();
        keys.frame(realSeconds);
        pointer.frame();
        if (blip != null) speaker.accept(blip, blipTheme);
        blip = null;
    }

    @Override
    public boolean wants(int pad, Control control) {
        if (showing.isEmpty()) return false;
        if (listener(pad, control) != null) return control != Key.F3;
        if (control instanceof Mouse)
            return pointer.wants(control) || (typist.field() != null && control == Mouse.LEFT);
        if (control instanceof Key key) {
            boolean alt = devices.isDown(Key.LEFT_ALT) || devices.isDown(Key.RIGHT_ALT);
            if (alt && key == Key.ENTER) return false;
            if (typist.field() != null) return !isForTheWindow(key) || controls.isBound(key);
        }
        return keys.wants(pad, control);
    }

    private static boolean isForTheWindow(Key key) {
        return (key.compareTo(Key.F1) >= 0 && key.compareTo(Key.F25) <= 0)
                || key == Key.LEFT_ALT
                || key == Key.RIGHT_ALT;
    }

    @Override
    public void take(int pad, Control control, boolean down) {
        keys.noteShift(control, down);
        typist.before(control, down);
        if (!down) {
            keys.release(pad, control);
            pointer.release(control);
            return;
        }
        usesPad = control instanceof Pad;
        Panel listener = listener(pad, control);
        if (listener != null) {
            if (listener.heard == null) listener.heard = control;
        } else if (control instanceof Mouse) {
            if (control == Mouse.LEFT && !pointer.wants(control)) typist.end();
            pointer.press(control);
        } else if (control instanceof Pad || typist.leavesBy(control)) {
            keys.press(pad, control);
        }
    }

    private @Nullable Panel listener(int pad, Control control) {
        Panel menu = keys.menuFor(pad, control);
        return menu != null && menu.listens ? menu : null;
    }

    /** Returns whether a panel answers its players, leaving aside any dialog over it. */
    boolean answers(Panel panel) {
        return panel.live
                && (!inputFocus.isCaptured()
                        || (captor != null && captor.frame == panel.frame && panel.raised >= captor.raised));
    }

    /** Returns whether a widget showed in the last frame, and its players can get at it. */
    public boolean isReachable(Widget widget) {
        Panel own = widget.panel();
        if (widget.frame < tree.frame - 1 || !answers(own)) return false;
        for (int i = showing.size() - 1; i >= 0; i--) {
            Panel panel = showing.get(i);
            if (panel == own) return true;
            boolean sharesPlayers = panel.player == Panel.ANYONE || panel.player == own.player;
            if (panel.mode == Mode.DIALOG && answers(panel) && sharesPlayers) return false;
        }
        return false;
    }

    private void markActive() {
        for (int i = 0; i < showing.size(); i++) {
            Panel panel = showing.get(i);
            panel.active = panel.takesKeys() && isReachable(panel);
            for (int j = 0; j < i && panel.active; j++) {
                Panel rival = showing.get(j);
                if (!rival.active || rival.player != panel.player) continue;
                // A menu with nothing to focus on would trap the keys.
                boolean wins = (rival.focus == null) == (panel.focus == null)
                        ? rival.raised >= panel.raised
                        : rival.focus != null;
                (wins ? panel : rival).active = false;
            }
        }
    }

    void focusOn(Widget widget) {
        Panel panel = widget.panel();
        if (!panel.takesKeys()) return;
        panel.focus = widget;
        if (panel.active) return;
        panel.raised = ++raisings;
        markActive();
    }

    void press(Widget widget) {
        if (widget.kind == Kind.SLIDER || widget.kind == Kind.LIST) return;
        Widget bar = widget.parent;
        if (widget.kind == Kind.TAB && bar != null) bar.value = bar.children.indexOf(widget);
        if (widget.kind == Kind.CHOICE) widget.steps++;
        widget.pressed = true;
        play(Blip.ACCEPT, widget);
    }

    void goBack(Panel panel) {
        Widget item = carried(panel.player);
        if (item != null) {
            carried.remove(item);
        } else if (panel.wantsBack) {
            panel.backPressed = true;
            play(Blip.BACK, panel);
        }
    }

    /** Returns the slot whose item a player has picked up with a key or a button. */
    @Nullable
    Widget carried(int player) {
        for (int i = 0; i < carried.size(); i++) {
            if (carried.get(i).panel().player == player) return carried.get(i);
        }
        return null;
    }

    void pickOrDrop(Widget slot) {
        Widget item = carried(slot.panel().player);
        if (item != null || !slot.panel().takesKeys()) {
            drop(item != null ? item : slot, slot);
        } else if (slot.sprite != null) {
            carried.add(slot);
            play(Blip.ACCEPT, slot);
        }
    }

    void drop(Widget from, Widget to) {
        carried.remove(from);
        if (from.sprite == null) return;
        to.dropped = from.value;
        play(Blip.ACCEPT, to);
    }

    /** Plays a sound in the next frame, since a press may arrive where no assets are at hand. */
    void play(Blip sound, Widget source) {
        blip = sound;
        blipTheme = source.theme;
    }

    /** Returns whether the keyboard, or the one on the screen, is typing in a field. */
    public boolean isEditing(Widget field) {
        return field.open || typist.field() == field;
    }

    /** Forgets the screens that a drawing had open when it threw. */
    public void abandon() {
        tree.abandon();
        waiting.clear();
    }

    public boolean isUnderPointer() {
        return pointer.wants(Mouse.LEFT);
    }

    public float pointerX() {
        return devices.pointerX() * fineness;
    }

    public float pointerY() {
        return devices.pointerY() * fineness;
    }

    boolean isShiftDown() {
        return keys.shift || devices.isDown(Key.LEFT_SHIFT) || devices.isDown(Key.RIGHT_SHIFT);
    }

    /** Returns whether the player is using the keyboard or the mouse. */
    boolean isAtDesk() {
        return !usesPad && !devices.pointerIsFinger();
    }
}
