package dev.tickwork.tools.internal.explore.bench;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.spi.Origin;
import dev.tickwork.memory.Difference;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way in which a game went wrong.
 *
 * @param signature what tells it from the symptoms of other faults; see {@link #matches}
 * @param summary one line
 * @param detail a stack trace or the fields that differ, or nothing
 */
public record Symptom(Kind kind, String signature, String summary, String detail) {
    private static final int FRAMES_SHOWN = 16;
    /** A frame that comes this often on a stack is part of a recursion. */
    private static final int REPEATS = 8;

    private static final String OUT_OF_MEMORY = OutOfMemoryError.class.getName();
    private static final Pattern DIFFERENCE = Pattern.compile("(?m)^  (.+?): .* -> ");

    public enum Kind {
        STEP_THREW("An exception in step"),
        DRAW_THREW("An exception in draw"),
        BROKEN_RULE("A broken rule"),
        NAN("A NaN in the state"),
        HANG("A tick that never ends"),
        DRAW_HANG("A draw that never ends"),
        EXIT("A tick that ends the program"),
        DRAW_EXIT("A draw that ends the program"),
        DESYNC("Nondeterminism"),
        /** Two new games part on the same input, though no tick shows it when it is repeated at once. */
        DRIFT("Nondeterminism"),
        UNSAVABLE("A state that cannot be saved");

        public final String title;

        Kind(String title) {
            this.title = title;
        }

        public boolean isHang() {
            return this == HANG || this == DRAW_HANG;
        }

        /** Returns whether the call never came back, so that each time that it happens costs a thread. */
        public boolean losesThread() {
            return isHang() || this == EXIT || this == DRAW_EXIT;
        }

        private boolean isNondeterminism() {
            return this == DESYNC || this == DRIFT;
        }
    }

    static Symptom thrown(Kind kind, Throwable thrown) {
        StackTraceElement[] trace = thrown.getStackTrace();
        // One list or text throws several kinds of these, by its size.
        String type = (thrown instanceof IndexOutOfBoundsException
                        ? IndexOutOfBoundsException.class
                        : thrown.getClass())
                .getName();
        String text = firstLine(thrown.toString());
        // The JIT leaves the trace out of an exception that it has thrown often.
        if (trace.length == 0) return new Symptom(kind, type, text, "");
        // Where the heap runs out is a matter of chance, and so is the point in a recursion at which the stack does.
        if (thrown instanceof OutOfMemoryError) return new Symptom(kind, type, text, show(trace));
        String place =
                " at " + Origin.of(thrown instanceof StackOverflowError ? carrierOf(recursionIn(trace)) : thrown);
        return new Symptom(kind, type + place, text + place, show(trace));
    }

    /** Returns the frames that repeat, in an order that does not depend on which came last. */
    private static StackTraceElement[] recursionIn(StackTraceElement[] trace) {
        List<StackTraceElement> frames = Arrays.asList(trace);
        return frames.stream()
                .distinct()
                .filter(frame -> Collections.frequency(frames, frame) >= REPEATS)
                .sorted(Comparator.comparing(StackTraceElement::toString))
                .toArray(StackTraceElement[]::new);
    }

    static Symptom brokenRule(String rule) {
        return new Symptom(Kind.BROKEN_RULE, rule, rule, "");
    }

    static Symptom nan(String path) {
        return new Symptom(Kind.NAN, withoutKeys(path), path + " is NaN", "");
    }

    static Symptom desync(DesyncException failure) {
        String message = String.valueOf(failure.getMessage());
        String problem = firstLine(message).replaceFirst(".*?: ", "");
        String field = failure.field();
        if (field == null) return new Symptom(Kind.DESYNC, problem.replaceAll("\\d+", ""), problem, message);
        Stream<String> others = DIFFERENCE.matcher(message).results().map(line -> line.group(1));
        return new Symptom(
                Kind.DESYNC, signatureOf(Stream.concat(Stream.of(field), others)), problem + ": " + field, message);
    }

    static Symptom drift(List<Difference> differences) {
        String field = differences.isEmpty() ? "the state" : differences.get(0).path();
        return new Symptom(
                Kind.DRIFT,
                signatureOf(differences.stream().map(Difference::path)),
                "another new game, given the same input, differed in " + field,
                differences.stream().map(difference -> difference + "\n").collect(Collectors.joining())
                        + "Look for a clock, a mutable static or unseeded randomness, in constructors too.");
    }

    private static String signatureOf(Stream<String> paths) {
        return paths.map(Symptom::withoutKeys).distinct().collect(Collectors.joining("\n"));
    }

    private static String withoutKeys(String path) {
        return path.replaceAll("\\[.*?]", "[]");
    }

    static Symptom unsavable(RuntimeException refusal) {
        String message = String.valueOf(refusal.getMessage());
        return new Symptom(Kind.UNSAVABLE, message.replaceAll("\\d+", ""), firstLine(message), message);
    }

    /** Takes the frames that every sample of a stuck thread had in common, innermost first. */
    static Symptom hang(boolean inDraw, StackTraceElement[] stuckIn) {
        String place = Origin.of(carrierOf(stuckIn));
        StackTraceElement[] fromGame = Arrays.stream(stuckIn)
                .dropWhile(frame -> !place.equals(frame.getFileName() + ":" + frame.getLineNumber()))
                .toArray(StackTraceElement[]::new);
        String method = fromGame.length == 0 ? "" : fromGame[0].getClassName() + "." + fromGame[0].getMethodName();
        return new Symptom(inDraw ? Kind.DRAW_HANG : Kind.HANG, method + "(", "stuck near " + place, show(fromGame));
    }

    /** Takes the frames that called {@link System#exit}. */
    static Symptom exit(boolean inDraw, StackTraceElement[] callers) {
        String summary = "System.exit at " + Origin.of(carrierOf(callers));
        return new Symptom(
                inDraw ? Kind.DRAW_EXIT : Kind.EXIT,
                summary,
                summary,
                show(callers) + "\nCall tick.quit() instead, which waits until the tick cannot be rolled back.");
    }

    private static Throwable carrierOf(StackTraceElement[] frames) {
        Throwable carrier = new Throwable();
        carrier.setStackTrace(frames);
        return carrier;
    }

    public boolean isOutOfMemory() {
        return signature.equals(OUT_OF_MEMORY);
    }

    /** Returns whether the two are of the same fault. */
    public boolean matches(Symptom other) {
        if (isStuckAround(other) || other.isStuckAround(this)) return true;
        // One cause of nondeterminism may show in other fields each time, so any that two have in common joins them.
        if (kind.isNondeterminism() && other.kind.isNondeterminism()) {
            return !Collections.disjoint(List.of(signature.split("\n")), List.of(other.signature.split("\n")));
        }
        if (kind != other.kind) return false;
        return signature.equals(other.signature) || isTracelessFormOf(other) || other.isTracelessFormOf(this);
    }

    /** A loop may be caught inside what it calls, and one that fills a list may use up the heap before its time. */
    private boolean isStuckAround(Symptom other) {
        if (!kind.isHang()) return false;
        if (other.isOutOfMemory() && other.detail.isEmpty()) return true;
        return (other.kind == kind || other.isOutOfMemory()) && other.detail.contains(signature);
    }

    private boolean isTracelessFormOf(Symptom other) {
        return detail.isEmpty() && other.signature.startsWith(signature + " at ");
    }

    /** A message may quote made-up input, and it goes to a terminal. */
    private static String firstLine(String text) {
        return text.lines().findFirst().orElse("").replaceAll("\\p{Cc}", " ");
    }

    private static String show(StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .takeWhile(frame -> !frame.getClassName().equals(Bench.class.getName()))
                .limit(FRAMES_SHOWN)
                .map(frame -> "at " + frame)
                .collect(Collectors.joining("\n"));
    }

    @Override
    public String toString() {
        return kind.title + ": " + summary;
    }
}
