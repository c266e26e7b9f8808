package dev.tickwork.replay;

import dev.tickwork.core.Feature;
import dev.tickwork.input.Control;
import java.util.List;

/**
 * Lets the player hold a key to run the game backwards. It is off in a networked match.
 *
 * <pre>{@code
 * Tickwork.game("Catch", Catch::new).with(Rewind.whileHeld(Key.R)).run(args);
 * }</pre>
 */
public final class Rewind implements Feature {
    private final List<Control> controls;
    private final int seconds;
    private final int megabytes;

    private Rewind(List<Control> controls, int seconds, int megabytes) {
        if (controls.isEmpty() || seconds < 1 || seconds > 600 || megabytes < 1) {
            throw new IllegalArgumentException("Rewind needs a control, 1 to 600 seconds and at least 1 megabyte");
        }
        this.controls = controls;
        this.seconds = seconds;
        this.megabytes = megabytes;
    }

    /** Rewinds on these keys and buttons, unless the game binds them. It reaches 30 seconds back, in at most 64 MB. */
    public static Rewind whileHeld(Control... controls) {
        return new Rewind(List.of(controls), 30, 64);
    }

    /** Sets how far back it reaches, from 1 to 600. */
    public Rewind withSeconds(int seconds) {
        return new Rewind(controls, seconds, megabytes);
    }

    /** Sets the most that its snapshots may take. A game with a large state then reaches less far back. */
    public Rewind withMegabytes(int megabytes) {
        return new Rewind(controls, seconds, megabytes);
    }

    public List<Control> controls() {
        return controls;
    }

    public int seconds() {
        return seconds;
    }

    public int megabytes() {
        return megabytes;
    }
}
