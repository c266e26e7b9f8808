package dev.tickwork.tools.internal.inspect.command;

import dev.tickwork.core.Config;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.input.InputFrame;
import dev.tickwork.memory.Difference;
import dev.tickwork.replay.RunHistory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers {@code --compare}. Inputs are part of the state, so it looks on from them to the first change that they made. */
final class FirstDifference implements Question {
    private static final int MOST_SHOWN = 10;

    /** Enough to see past the inputs of every seat. */
    private static final int MOST_COMPARED = 2000;

    private static final Pattern INPUTS = Pattern.compile("inputs\\[");

    /** A press raises an event even in a game that ignores it. */
    private static final Pattern INPUTS_AND_EVENTS = Pattern.compile("inputs\\[|(suspended\\[\\d+]\\.)?events\\b");

    private final Path otherFile;

    FirstDifference(Path otherFile) {
        this.otherFile = otherFile;
    }

    @Override
    public void answer(Walk walk, RunHistory history, Map<String, String> pairs) {
        Walk other = walk.through(history.read(otherFile));
        align(walk, other);
        Simulation a = walk.simulation();
        Simulation b = other.simulation();
        StringJoiner report = new StringJoiner("\n");
        report.add(walk.reel.name() + " -> " + other.reel.name());
        if (!settingsOf(a).equals(settingsOf(b)))
            report.add("They start differently: " + settingsOf(a) + " -> " + settingsOf(b));
        DesyncException first = null;
        boolean more = true;
        while (more) {
            long tick = a.tick();
            String input = first == null ? inputDifference(a, b) : null;
            if (input != null) {
                report.add("The inputs first differ at tick " + tick + ":").add("  " + input);
                first = difference("input", tick, input.substring(0, input.indexOf(':')), pairs);
            }
            if (a.check() != b.check()) {
                Pattern passedOver = first == null ? INPUTS : INPUTS_AND_EVENTS;
                List<Difference> fields = a.diff(b, MOST_COMPARED).stream()
                        .filter(field -> !passedOver.matcher(field.path()).lookingAt())
                        .limit(MOST_SHOWN)
                        .toList();
                if (!fields.isEmpty()) {
                    report.add("The state first differs at tick " + tick + ":");
                    fields.forEach(field -> report.add("  " + field));
                    if (first == null)
                        first = difference("state", tick, fields.get(0).path(), pairs);
                    pairs.put("state", Long.toString(tick));
                    break;
                }
            }
            more = walk.next();
            if (more != other.next()) {
                Walk shorter = more ? other : walk;
                String ending = shorter.reel.crash() == null ? " ends" : " crashes";
                report.add(shorter.reel.name() + ending + " after tick " + tick + ", and the other goes on.");
                if (first == null) first = difference("length", tick + 1, null, pairs);
                break;
            }
        }
        if (first != null) throw new DesyncException(first.tick(), first.field(), report.toString());
        pairs.put("difference", "none");
    }

    private static DesyncException difference(
            String kind, long tick, @Nullable String field, Map<String, String> pairs) {
        pairs.put("difference", kind);
        return new DesyncException(tick, field, kind);
    }

    /** A clip starts in the middle of a run, so the one that starts earlier catches up. */
    private static void align(Walk a, Walk b) {
        while (a.simulation().tick() != b.simulation().tick()) {
            if (!(a.simulation().tick() < b.simulation().tick() ? a : b).next()) {
                throw new TickworkException(a.reel.name() + " and " + b.reel.name() + " have no tick in common");
            }
        }
    }

    private static String settingsOf(Simulation game) {
        Config config = game.config();
        return "seed " + config.seed() + (config.options().isEmpty() ? "" : " " + config.options());
    }

    /** Returns the first part of a seat's input that differs, as a field and two values, or null. */
    private static @Nullable String inputDifference(Simulation a, Simulation b) {
        for (int seat = 0; seat < Math.min(a.config().seats(), b.config().seats()); seat++) {
            if (a.lastInput(seat).sameInput(b.lastInput(seat))) continue;
            Map<String, String> ours = partsOf(a, seat);
            for (Map.Entry<String, String> part : partsOf(b, seat).entrySet()) {
                String own = ours.get(part.getKey());
                if (!part.getValue().equals(own)) {
                    return "inputs[" + seat + "]." + part.getKey() + ": " + own + " -> " + part.getValue();
                }
            }
            return "inputs[" + seat + "].message: one message -> another of the same length";
        }
        return null;
    }

    private static Map<String, String> partsOf(Simulation game, int seat) {
        InputFrame frame = game.lastInput(seat);
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("present", Boolean.toString(frame.isPresent()));
        List<Enum<?>> actions = game.definition().bindings().actions();
        for (int i = 0; i < actions.size(); i++) {
            float strength = frame.strength(i);
            parts.put(actions.get(i).name(), strength == 0 ? "up" : strength == 1 ? "down" : Float.toString(strength));
        }
        parts.put("pointer", "(" + frame.pointerX() + ", " + frame.pointerY() + ")");
        parts.put("command", Integer.toString(frame.command()));
        parts.put("message", frame.payload() == null ? "none" : frame.payload().toString());
        return parts;
    }
}
