package dev.tickwork.tools.internal.explore.bench;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.spi.Origin;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * One way in which a game went wrong.
 *
 * @param signature the same for two symptoms if they are of the same fault
 * @param summary one line
 * @param detail a stack trace or the fields that differ, or nothing
 */
public record Symptom(Kind kind, String signature, String summary, String detail) {
    private static final int FRAMES_SHOWN = 16;

    public enum Kind {
        STEP_THREW("An exception in step"),
        DRAW_THREW("An exception in draw"),
        BROKEN_RULE("A broken rule"),
        NAN("A NaN in the state"),
        HANG("A tick that never ends"),
        DESYNC("Nondeterminism"),
        UNSAVABLE("A state that cannot be saved");

        public final String title;

        Kind(String title) {
            this.title = title;
        }
    }

    static Symptom thrown(Kind kind, Throwable thrown) {
        StackTraceElement[] trace = thrown.getStackTrace();
        // The JIT leaves the trace out of an exception that it has thrown often.
        if (trace.length == 0) return new Symptom(kind, thrown.getClass().getName(), thrown.toString(), "");
        // Where a stack or the heap runs out is a matter of chance.
        String place = thrown instanceof VirtualMachineError ? "" : " at " + Origin.of(thrown);
        return new Symptom(
                kind, thrown.getClass().getName() + place, firstLine(thrown.toString()) + place, show(trace));
    }

    static Symptom brokenRule(String rule) {
        return new Symptom(Kind.BROKEN_RULE, rule, rule, "");
    }

    static Symptom nan(String path) {
        return new Symptom(Kind.NAN, path, path + " is NaN", "");
    }

    static Symptom desync(DesyncException failure) {
        String message = String.valueOf(failure.getMessage());
        String problem = firstLine(message).replaceFirst(".*?: ", "");
        String field = failure.field();
        return field == null
                ? new Symptom(Kind.DESYNC, problem.replaceAll("\\d+", ""), problem, message)
                : new Symptom(Kind.DESYNC, field.replaceAll("\\[.*?]", "[]"), problem + ": " + field, message);
    }

    static Symptom unsavable(RuntimeException refusal) {
        String message = String.valueOf(refusal.getMessage());
        return new Symptom(Kind.UNSAVABLE, message.replaceAll("\\d+", ""), firstLine(message), message);
    }

    /** Takes the frames that every sample of a stuck thread had in common, innermost first. */
    static Symptom hang(StackTraceElement[] stuckIn) {
        Throwable carrier = new Throwable();
        carrier.setStackTrace(stuckIn);
        String place = Origin.of(carrier);
        return new Symptom(Kind.HANG, place.replaceFirst(":.*", ""), "stuck near " + place, show(stuckIn));
    }

    /** Returns whether the two are of the same fault. */
    public boolean matches(Symptom other) {
        if (kind != other.kind) return false;
        return signature.equals(other.signature) || isTracelessFormOf(other) || other.isTracelessFormOf(this);
    }

    private boolean isTracelessFormOf(Symptom other) {
        return detail.isEmpty() && other.signature.startsWith(signature + " at ");
    }

    private static String firstLine(String text) {
        return text.lines().findFirst().orElse("");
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
