package dev.tickwork.replay;

import dev.tickwork.input.Control;
import java.util.List;

/**
 * Lets the player hold a key to run the game backwards. It is off in a networked match.
 *
 * <pre>{@code
 * Tickwork.game("Catch", Catch::new).with(Rewind.whileHeld(Key.R)).run(args);
 * }</pre>
 *
 * @param controls the keys and buttons that rewind, unless the game binds them
 * @param seconds how far back it reaches, from 1 to 600
 * @param megabytes the most that its snapshots may take; a game with a large state then reaches less far back
 */
public record Rewind(List<Control> controls, int seconds, int megabytes) {
    public Rewind {
        controls = List.copyOf(controls);
        if (controls.isEmpty() || seconds < 1 || seconds > 600 || megabytes < 1) {
            throw new IllegalArgumentException("Rewind needs a control, 1 to 600 seconds and at least 1 megabyte");
        }
    }

    /** Reaches 30 seconds back, in at most 64 MB. */
    public static Rewind whileHeld(Control... controls) {
        return new Rewind(List.of(controls), 30, 64);
    }

    public Rewind withSeconds(int seconds) {
        return new Rewind(controls, seconds, megabytes);
    }

    public Rewind withMegabytes(int megabytes) {
        return new Rewind(controls, seconds, megabytes);
    }
}
