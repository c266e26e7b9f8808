package dev.tickwork.ui.internal.settings;

import dev.tickwork.core.spi.Definition;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Control;
import dev.tickwork.input.Pad;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Changes a run's bindings as a player sees them: a set of keys for each player, and one set for all pads. */
public final class Rebinder {
    private static final int PLAYERS_AT_A_KEYBOARD = 4;

    /** Whose controls: a player at the keyboard, counted from 0, or every pad. */
    public record Owner(int player, boolean isPad) {
        static final Owner PAD = new Owner(0, true);

        public boolean takes(Control control) {
            return (control instanceof Pad) == isPad;
        }
    }

    private final Bindings bindings;
    private final Bindings defaults;
    private final int seats;

    public Rebinder(Definition definition, Bindings bindings) {
        this.bindings = bindings;
        defaults = definition.bindings();
        seats = definition.seats();
    }

    /** Returns "Move left" for MOVE_LEFT, or what the game's own {@code toString} says. */
    public static String nameOf(Enum<?> action) {
        String name = action.toString();
        if (!name.equals(action.name())) {
            return name;
        }
        String words = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|_", " ").strip();
        return words.isEmpty()
                ? name
                : words.substring(0, 1).toUpperCase(Locale.ROOT)
                        + words.substring(1).toLowerCase(Locale.ROOT);
    }

    public List<Owner> owners() {
        return IntStream.rangeClosed(0, seats)
                .mapToObj(seat -> seat == seats ? Owner.PAD : new Owner(seat, false))
                .toList();
    }

    /** Leaves out the many seats of a networked game that nobody would play at one keyboard. */
    public List<Owner> offered() {
        return owners().stream()
                .filter(owner -> owner.player() < PLAYERS_AT_A_KEYBOARD
                        || bindings.actions().stream()
                                .anyMatch(action -> !controls(owner, action).isEmpty()))
                .toList();
    }

    public List<Control> controls(Owner owner, Enum<?> action) {
        return controls(bindings, owner, action);
    }

    public List<Control> defaults(Owner owner, Enum<?> action) {
        return controls(defaults, owner, action);
    }

    public List<Chord> chords(Owner owner, Enum<?> action) {
        return bindings.chords(owner.player(), action).stream()
                .filter(chord -> chord.controls().stream().allMatch(Pad.class::isInstance) == owner.isPad())
                .toList();
    }

    public void set(Owner owner, Enum<?> action, List<Control> controls) {
        List<Control> all = new ArrayList<>(bindings.controls(owner.player(), action));
        all.removeIf(owner::takes);
        all.addAll(controls);
        bindings.rebind(owner.player(), action, all.toArray(Control[]::new));
    }

    public void reset() {
        bindings.copyFrom(defaults);
    }

    /**
     * Gives an action a control, in place of {@code replaced} if that is not null. Another action that had the control
     * loses it and gets the replaced one, unless the game's own defaults let the two share a control.
     *
     * @return what became of the other action, or null if there was none
     */
    public @Nullable Loss bind(Owner owner, Enum<?> action, @Nullable Control replaced, Control control) {
        List<Control> before = controls(owner, action);
        set(owner, action, swapped(before, replaced, control));
        if (before.contains(control)) {
            return null;
        }
        List<Slot> rivals = rivals(new Slot(owner, action), control);
        Loss loss = null;
        for (Slot rival : rivals) {
            // Handing the old control over must not start a new conflict with an action that still shares it.
            boolean swaps = replaced != null && rivals(rival, replaced).isEmpty();
            List<Control> left = swapped(controls(rival.owner(), rival.action()), control, swaps ? replaced : null);
            set(rival.owner(), rival.action(), left);
            loss = new Loss(rival.owner(), rival.action(), swaps ? replaced : null, left.isEmpty());
        }
        return loss;
    }

    /** An action that lost a control to another, what it got in return, and whether it is left with none. */
    public record Loss(
            Owner owner, Enum<?> action, @Nullable Control gained, boolean isBare) {}

    private record Slot(Owner owner, Enum<?> action) {}

    private List<Slot> rivals(Slot slot, Control control) {
        List<Control> own = defaults(slot.owner(), slot.action());
        return owners().stream()
                .flatMap(owner -> bindings.actions().stream().map(action -> new Slot(owner, action)))
                .filter(other -> !other.equals(slot)
                        && controls(other.owner(), other.action()).contains(control)
                        && Collections.disjoint(own, defaults(other.owner(), other.action())))
                .toList();
    }

    private static List<Control> swapped(List<Control> controls, @Nullable Control out, @Nullable Control in) {
        List<Control> changed = new ArrayList<>(controls);
        int place = changed.indexOf(out);
        changed.remove(out);
        if (in != null && !changed.contains(in)) {
            changed.add(place < 0 ? changed.size() : place, in);
        }
        return changed;
    }

    private static List<Control> controls(Bindings from, Owner owner, Enum<?> action) {
        return from.controls(owner.player(), action).stream()
                .filter(owner::takes)
                .toList();
    }
}
