package dev.tickwork.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Which controls work which of a game's actions. The actions are the constants of one enum, at most
 * {@value InputFrame#MAX_ACTIONS} of them, and an action's index in an {@link InputFrame} is its ordinal.
 *
 * <p>Keys and mouse buttons belong to the local seat they were bound for. A {@link Pad} control is bound once, for any
 * seat, and serves every seat through that seat's own pad. A control may work several actions.
 */
public final class Bindings {
    private List<Enum<?>> actions = List.of();

    // Replaced on every change and never altered, so that a mapper notices a change by identity.
    private List<Binding> entries = List.of();

    private int revision;

    /** Makes bindings with nothing bound. */
    public Bindings() {}

    /** Adds controls, any one of which works {@code action}, and returns these bindings. */
    public Bindings bind(int seat, Enum<?> action, Control... controls) {
        return change(entries, seat, action, singles(controls));
    }

    /** Adds a chord that works {@code action}, and returns these bindings. A chord on the pad alone serves all seats. */
    public Bindings chord(int seat, Enum<?> action, Chord chord) {
        return change(entries, seat, action, List.of(chord));
    }

    /**
     * Makes {@code controls} the whole of what {@link #controls} gives for the seat and action, and returns these
     * bindings. Pad controls change for every seat. Chords stay.
     */
    public Bindings rebind(int seat, Enum<?> action, Control... controls) {
        int index = indexOf(action);
        List<Binding> kept = new ArrayList<>(entries);
        kept.removeIf(entry -> entry.isPlain() && entry.appliesTo(seat) && entry.action() == index);
        return change(kept, seat, action, singles(controls));
    }

    /** Returns every constant of the game's enum, bound or not, or nothing before the first binding. */
    public List<Enum<?>> actions() {
        return actions;
    }

    /** Returns the keys, mouse buttons and pad controls that work the seat's action alone, in the order bound. */
    public List<Control> controls(int seat, Enum<?> action) {
        int index = indexOf(action);
        return entries.stream()
                .filter(entry -> entry.isPlain() && entry.appliesTo(seat) && entry.action() == index)
                .map(entry -> entry.chord().controls().get(0))
                .toList();
    }

    /** Returns the chords that work the seat's action, in the order bound. */
    public List<Chord> chords(int seat, Enum<?> action) {
        int index = indexOf(action);
        return entries.stream()
                .filter(entry -> !entry.isPlain() && entry.appliesTo(seat) && entry.action() == index)
                .map(Binding::chord)
                .toList();
    }

    /** Returns whether any seat uses {@code control}, alone or in a chord. It makes no garbage. */
    public boolean isBound(Control control) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).chord().controls().contains(control)) {
                return true;
            }
        }
        return false;
    }

    /** Returns an independent copy, such as the defaults to keep before a player changes them. */
    public Bindings copy() {
        Bindings copy = new Bindings();
        copy.copyFrom(this);
        return copy;
    }

    /** Replaces everything here with what {@code other} holds. */
    public void copyFrom(Bindings other) {
        actions = other.actions;
        entries = other.entries;
        revision++;
    }

    /** Returns a number that is different after each change. */
    public int revision() {
        return revision;
    }

    List<Binding> entries() {
        return entries;
    }

    private Bindings change(List<Binding> kept, int seat, Enum<?> action, List<Chord> added) {
        if (seat < 0) {
            throw new IllegalArgumentException("seats are numbered from 0, got " + seat);
        }
        int index = indexOf(action);
        List<Binding> changed = new ArrayList<>(kept);
        for (Chord chord : added) {
            Binding binding = Binding.of(seat, index, chord);
            if (!changed.contains(binding)) {
                changed.add(binding);
            }
        }
        actions = constantsOf(action);
        entries = List.copyOf(changed);
        revision++;
        return this;
    }

    private int indexOf(Enum<?> action) {
        int index = (actions.isEmpty() ? constantsOf(action) : actions).indexOf(action);
        if (index < 0) {
            throw new IllegalArgumentException("a game's actions must all be in one enum, but " + action + " is in "
                    + action.getDeclaringClass().getName() + " and the others are in "
                    + actions.get(0).getDeclaringClass().getName());
        }
        return index;
    }

    private static List<Enum<?>> constantsOf(Enum<?> action) {
        Enum<?>[] constants = action.getDeclaringClass().getEnumConstants();
        if (constants.length > InputFrame.MAX_ACTIONS) {
            throw new IllegalArgumentException(action.getDeclaringClass().getName() + " has " + constants.length
                    + " actions, and a game may have at most " + InputFrame.MAX_ACTIONS);
        }
        return List.of(constants);
    }

    private static List<Chord> singles(Control[] controls) {
        return Arrays.stream(controls).map(Chord::single).toList();
    }
}
