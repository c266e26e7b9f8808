package com.example.terminal;

import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.time.Clock;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns what is typed into presses. A terminal reports no releases, so a key is held while it keeps repeating. */
final class Keyboard {
    /** Longer than the gap between repeats, yet short enough for a tap to be a small move. */
    private static final long HOLD_NANOS = 150_000_000;

    /** How long an unfinished escape sequence may wait for its remainder. */
    private static final long ESCAPE_NANOS = 100_000_000;

    private static final String ESCAPE = "\033";
    private static final String CONTROL_C = "\003";
    private static final Pattern KEYSTROKE = Pattern.compile("\\e[\\[O][ -?]*[^ -?]|\\e[^\\[O\\e]|[^\\e]");

    private final Devices devices;
    private final Clock clock;
    private final StringBuilder pending = new StringBuilder();
    private final Matcher keystroke = KEYSTROKE.matcher(pending);
    private @Nullable Key held;
    private long lastTyped;

    Keyboard(Devices devices, Clock clock) {
        this.devices = devices;
        this.clock = clock;
    }

    /** Takes what was typed since the last frame. Returns false after Esc or Ctrl+C. */
    boolean accept(String typed) {
        long now = clock.nanos();
        if (!typed.isEmpty()) lastTyped = now;
        pending.append(typed);
        while (keystroke.reset().lookingAt()) {
            hold(keyOf(keystroke.group()), now);
            pending.delete(0, keystroke.end());
        }
        if (now - lastTyped > HOLD_NANOS) hold(null, now);
        boolean escaped = pending.indexOf(ESCAPE) == 0 && now - lastTyped > ESCAPE_NANOS;
        return !escaped && !typed.contains(CONTROL_C);
    }

    private void hold(@Nullable Key key, long now) {
        if (key == held) return;
        if (held != null) devices.button(held, false, now);
        if (key != null) devices.button(key, true, now);
        held = key;
    }

    private static @Nullable Key keyOf(String keystroke) {
        if (keystroke.matches("[a-zA-Z]")) return Key.valueOf(keystroke.toUpperCase(Locale.ROOT));
        if (keystroke.matches("[0-9]")) return Key.valueOf("DIGIT_" + keystroke);
        return switch (keystroke) {
            case "\033[A", "\033OA" -> Key.UP;
            case "\033[B", "\033OB" -> Key.DOWN;
            case "\033[C", "\033OC" -> Key.RIGHT;
            case "\033[D", "\033OD" -> Key.LEFT;
            case " " -> Key.SPACE;
            case "\n", "\r" -> Key.ENTER;
            default -> null;
        };
    }
}
