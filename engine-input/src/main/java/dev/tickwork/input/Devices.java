package dev.tickwork.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One machine's keyboard, mouse and gamepads. A window feeds it, the view polls it for hotkeys and menus, and an
 * {@link InputMapper} turns it into actions for the game. Use it from one thread.
 *
 * <p>Every {@code nanos} is a reading of the real-time clock that {@link InputMapper#sample} is given. Pads are
 * numbered from 0 to 15, and one that reports anything counts as connected. Reporting what is already so does nothing,
 * so a window may pass on key repeats and poll its pads every frame.
 */
public final class Devices {
    static final int MAX_PADS = 16;

    // Who holds a control is a set of bits: one for each pad, and this one for the keyboard and mouse.
    static final int DESK = MAX_PADS;

    private static final float DEFAULT_DEAD_ZONE = 0.2f;

    // Lower than the level at which a stick goes down, so that one resting near that level does not chatter.
    private static final int RELEASE_LEVEL = InputFrame.DOWN_LEVEL * 3 / 4;

    private final List<InputMapper> mappers = new ArrayList<>();
    private final int[] holders = new int[Controls.COUNT];
    private final int[] intercepted = new int[Controls.COUNT];
    private @Nullable Interceptor interceptor;
    private final int[][] padLevels = new int[MAX_PADS][Controls.COUNT - Controls.FIRST_PAD];
    private final boolean[] connected = new boolean[MAX_PADS];
    private float deadZone = DEFAULT_DEAD_ZONE;
    private float pointerX;
    private float pointerY;
    private final Typing typing = new Typing(this);
    private final KeyNames keyNames = new KeyNames();
    private final Wheel wheelX = new Wheel();
    private final Wheel wheelY = new Wheel();
    private DeviceKind lastUsed = DeviceKind.KEYBOARD;
    private int lastPad = -1;
    private boolean touching;

    // Each change notes the number of its frame, and counts until that frame is forgotten.
    private final long[] pressedIn = new long[Controls.COUNT];
    private final long[] releasedIn = new long[Controls.COUNT];
    private final long[][] padPressedIn = new long[MAX_PADS][Controls.COUNT - Controls.FIRST_PAD];
    private long pointerMovedIn;
    private @Nullable Control lastPressed;
    private long frame = 1;
    private long oldestFrame = 1;

    /** Makes devices with nothing held and no pad connected. */
    public Devices() {}

    /** Reports a key or a mouse button. A notch of the wheel lets go by itself, so it needs no report of that. */
    public void button(Control keyOrMouse, boolean down, long nanos) {
        if (keyOrMouse instanceof Pad) {
            throw new IllegalArgumentException(keyOrMouse.id() + " is on a pad: report it with padButton");
        }
        int control = Controls.index(keyOrMouse);
        hold(DESK, control, down, nanos);
        if (keyOrMouse == Mouse.WHEEL_UP || keyOrMouse == Mouse.WHEEL_DOWN) {
            hold(DESK, control, false, nanos);
            if (down) wheelY.add(keyOrMouse == Mouse.WHEEL_UP ? -1 : 1);
        }
    }

    /** Reports scrolling, in notches to the right and down. A touchpad's fractions add up to taps of the wheel. */
    public void wheel(float right, float down, long nanos) {
        wheelX.add(right);
        int notches = wheelY.turn(down);
        int control = Controls.index(notches < 0 ? Mouse.WHEEL_UP : Mouse.WHEEL_DOWN);
        for (int i = Math.abs(notches); i > 0; i--) {
            hold(DESK, control, true, nanos);
            hold(DESK, control, false, nanos);
        }
    }

    /** Reports whether the keys, buttons and pointer that are reported from here on are worked by a finger. */
    public void touching(boolean touching) {
        this.touching = touching;
        if (touching) lastUsed = DeviceKind.TOUCH;
    }

    /** Reports the character that the keyboard's layout gives a key, or null if that is not known. */
    public void keyName(Key key, @Nullable String character) {
        keyNames.set(key, character);
    }

    /** Reports one of a pad's buttons. */
    public void padButton(int pad, Pad button, boolean down, long nanos) {
        setPadStrength(pad, button, down ? 1 : 0, nanos);
    }

    /** Reports a pad's sticks, each axis from -1 to 1 with y growing downward, before any dead zone. */
    public void padSticks(int pad, float leftX, float leftY, float rightX, float rightY, long nanos) {
        float left = deadZoneScale(leftX, leftY);
        setAxis(pad, Pad.STICK_LEFT, Pad.STICK_RIGHT, leftX * left, nanos);
        setAxis(pad, Pad.STICK_UP, Pad.STICK_DOWN, leftY * left, nanos);
        float right = deadZoneScale(rightX, rightY);
        setAxis(pad, Pad.AIM_LEFT, Pad.AIM_RIGHT, rightX * right, nanos);
        setAxis(pad, Pad.AIM_UP, Pad.AIM_DOWN, rightY * right, nanos);
    }

    /** Reports a pad's triggers, each from 0 at rest to 1, before any dead zone. */
    public void padTriggers(int pad, float left, float right, long nanos) {
        setPadStrength(pad, Pad.LEFT_TRIGGER, left * deadZoneScale(left, 0), nanos);
        setPadStrength(pad, Pad.RIGHT_TRIGGER, right * deadZoneScale(right, 0), nanos);
    }

    /** Reports that a pad was plugged in or unplugged. Unplugging releases all that it held. */
    public void padConnected(int pad, boolean connected, long nanos) {
        if (pad < 0 || pad >= MAX_PADS) {
            throw new IllegalArgumentException("pads are numbered from 0 to " + (MAX_PADS - 1) + ", got " + pad);
        }
        if (this.connected[pad] == connected) {
            return;
        }
        this.connected[pad] = connected;
        Arrays.fill(padLevels[pad], 0);
        releaseAll(pad, nanos);
        for (int i = 0; i < mappers.size(); i++) {
            mappers.get(i).padConnected(pad, connected);
        }
    }

    /** Reports the pointer, in the game's screen pixels. A place that is not finite is ignored. */
    public void pointer(float x, float y) {
        if (Float.isFinite(x) && Float.isFinite(y) && (x != pointerX || y != pointerY)) {
            pointerX = x;
            pointerY = y;
            pointerMovedIn = frame;
        }
    }

    /** Releases all keys and mouse buttons, whose own releases will go to another window. Pads need no focus. */
    public void focusLost(long nanos) {
        releaseAll(DESK, nanos);
    }

    /** Returns the share of a stick's or a trigger's travel that counts as rest. */
    public float deadZone() {
        return deadZone;
    }

    /**
     * Sets the share of travel that counts as rest, from 0 up to but not including 1; it starts at 0.2. The zone is
     * round, and the travel beyond it is stretched to cover 0 to 1. More hides a worn stick's drift but dulls it.
     */
    public void setDeadZone(float deadZone) {
        if (Float.isNaN(deadZone) || deadZone < 0 || deadZone >= 1) {
            throw new IllegalArgumentException("a dead zone must be at least 0 and less than 1, got " + deadZone);
        }
        this.deadZone = deadZone;
    }

    /** Returns whether {@code control} is held now, on any pad if it is a pad's. */
    public boolean isDown(Control control) {
        return holders[Controls.index(control)] != 0;
    }

    /** Returns whether {@code control} went down since {@link #endFrame}, even if it is already up again. */
    public boolean wasPressed(Control control) {
        return pressedIn[Controls.index(control)] >= oldestFrame;
    }

    /** Returns whether a part of one pad is held now. */
    public boolean isDown(int pad, Pad part) {
        return holds(Objects.checkIndex(pad, MAX_PADS), Controls.index(part));
    }

    /** Returns whether a part of one pad went down since {@link #endFrame}. */
    public boolean wasPressed(int pad, Pad part) {
        return padPressedIn[pad][Controls.index(part) - Controls.FIRST_PAD] >= oldestFrame;
    }

    /** Returns the number of the pad on which something last went down, or -1. */
    public int lastPad() {
        return lastPad;
    }

    /** Returns the kind of device on which something last went down. Moving the mouse does not count. */
    public DeviceKind lastUsed() {
        return lastUsed;
    }

    /** Returns the name to show for a control. A key's is what the player's layout prints on it: Z for W in France. */
    public String nameOf(Control control) {
        return control instanceof Key key ? keyNames.get(key) : control.displayName();
    }

    /** Returns the text that is being typed. */
    public Typing typing() {
        return typing;
    }

    /** Returns the notches scrolled to the right since {@link #endFrame}. A touchpad gives fractions. */
    public float wheelX() {
        return wheelX.amount();
    }

    /** Returns the notches scrolled down since {@link #endFrame}. A touchpad gives fractions. */
    public float wheelY() {
        return wheelY.amount();
    }

    /** Returns whether the pointer is a finger, which cannot hover, and scrolls by dragging. */
    public boolean pointerIsFinger() {
        return touching;
    }

    /** Returns whether {@code control} went up since {@link #endFrame}. */
    public boolean wasReleased(Control control) {
        return releasedIn[Controls.index(control)] >= oldestFrame;
    }

    /** Returns the latest control to go down since {@link #endFrame}, or null: the answer to "press a key". */
    public @Nullable Control lastPressed() {
        return lastPressed != null && wasPressed(lastPressed) ? lastPressed : null;
    }

    /** Returns the pointer's x in the game's screen pixels. */
    public float pointerX() {
        return pointerX;
    }

    /** Returns the pointer's y in the game's screen pixels. */
    public float pointerY() {
        return pointerY;
    }

    /** Returns whether the pointer has moved since {@link #endFrame}. */
    public boolean pointerMoved() {
        return pointerMovedIn >= oldestFrame;
    }

    /** Forgets this frame's presses, releases and movement. Taps that wait for a tick are not affected. */
    public void endFrame() {
        markSeen();
        forgetSeen();
    }

    /** The first half of {@link #endFrame}: marks what has been reported so far, which can still be asked about. */
    public void markSeen() {
        frame++;
        typing.markSeen();
        wheelX.markSeen();
        wheelY.markSeen();
    }

    /** The second half of {@link #endFrame}: forgets what was marked, and keeps what has been reported since. */
    public void forgetSeen() {
        oldestFrame = frame;
        typing.forgetSeen();
        wheelX.forgetSeen();
        wheelY.forgetSeen();
    }

    /** Gives every press to {@code interceptor} first. There is one at a time, and {@code engine-ui} sets its own. */
    public void intercept(Interceptor interceptor) {
        this.interceptor = interceptor;
    }

    /** Returns whether the interceptor would take a key or a mouse button now, so that a browser leaves it alone. */
    public boolean isIntercepted(Control keyOrMouse) {
        return isIntercepted(DESK, Controls.index(keyOrMouse));
    }

    private boolean isIntercepted(int source, int control) {
        return (intercepted[control] & (1 << source)) != 0
                || (interceptor != null
                        && !holds(source, control)
                        && interceptor.wants(source == DESK ? Interceptor.NO_PAD : source, Controls.ALL.get(control)));
    }

    /** Returns whether a report belongs to the interceptor, which hears of it if it is a change. */
    private boolean diverts(int source, int control, boolean down) {
        boolean held = (intercepted[control] & (1 << source)) != 0;
        if (interceptor == null || !(held || (down && isIntercepted(source, control)))) {
            return false;
        }
        if (held != down) {
            intercepted[control] ^= 1 << source;
            if (down) noteUse(source, control);
            interceptor.take(source == DESK ? Interceptor.NO_PAD : source, Controls.ALL.get(control), down);
        }
        return true;
    }

    void attach(InputMapper mapper) {
        mappers.add(mapper);
        for (int pad = 0; pad < MAX_PADS; pad++) {
            if (connected[pad]) {
                mapper.padConnected(pad, true);
            }
        }
    }

    int holders(int control) {
        return holders[control];
    }

    /** Returns the highest level of a pad control among the pads whose bits are set. */
    int padLevel(int pads, int control) {
        int level = 0;
        for (int left = pads; left != 0; left &= left - 1) {
            level = Math.max(level, padLevels[Integer.numberOfTrailingZeros(left)][control - Controls.FIRST_PAD]);
        }
        return level;
    }

    private float deadZoneScale(float x, float y) {
        float length = (float) Math.sqrt(x * x + y * y);
        return length > deadZone ? (Math.min(length, 1) - deadZone) / (1 - deadZone) / length : 0;
    }

    private void setAxis(int pad, Pad negative, Pad positive, float value, long nanos) {
        // The side being left goes first, so that the two are never down together.
        setPadStrength(pad, value < 0 ? positive : negative, 0, nanos);
        setPadStrength(pad, value < 0 ? negative : positive, Math.abs(value), nanos);
    }

    private void setPadStrength(int pad, Pad part, float strength, long nanos) {
        padConnected(pad, true, nanos);
        int control = Controls.index(part);
        int level = InputFrame.levelOf(strength);
        boolean held = ((holders[control] | intercepted[control]) & (1 << pad)) != 0;
        // Even a slight tilt would move a hero behind the menu.
        padLevels[pad][control - Controls.FIRST_PAD] = level > 0 && isIntercepted(pad, control) ? 0 : level;
        hold(pad, control, level >= (held ? RELEASE_LEVEL : InputFrame.DOWN_LEVEL), nanos);
    }

    private void releaseAll(int source, long nanos) {
        for (int control = 0; control < Controls.COUNT; control++) {
            hold(source, control, false, nanos);
        }
    }

    private boolean holds(int source, int control) {
        return (holders[control] & (1 << source)) != 0;
    }

    private void noteUse(int source, int control) {
        if (source != DESK) {
            lastPad = source;
            lastUsed = DeviceKind.PAD;
        } else if (touching) {
            lastUsed = DeviceKind.TOUCH;
        } else {
            lastUsed = control < Controls.FIRST_MOUSE ? DeviceKind.KEYBOARD : DeviceKind.MOUSE;
        }
    }

    private void hold(int source, int control, boolean down, long nanos) {
        if (diverts(source, control, down) || holds(source, control) == down) {
            return;
        }
        holders[control] ^= 1 << source;
        if (down) {
            pressedIn[control] = frame;
            lastPressed = Controls.ALL.get(control);
            if (source != DESK) padPressedIn[source][control - Controls.FIRST_PAD] = frame;
            noteUse(source, control);
        } else {
            releasedIn[control] = frame;
        }
        for (int i = 0; i < mappers.size(); i++) {
            mappers.get(i).controlChanged(source, control, down, nanos);
        }
    }
}
