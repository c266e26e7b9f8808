package dev.tickwork.replay;

import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.GameClasses;
import dev.tickwork.replay.internal.check.Reach;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Reads a game's class files for what would make two runs differ. It follows the code that the first scene, its steps
 * and its autopilot can reach, so {@code draw} may use clocks and {@code Math.sin} freely. A test is one line:
 *
 * <pre>{@code
 * Determinism.assertHolds(MyGame.game());
 * }</pre>
 */
public final class Determinism {
    private Determinism() {}

    /** A kind of fault. */
    public enum Hazard {
        CLOCK("reads a clock; count ticks instead"),
        RANDOMNESS("is not seeded; use tick.random()"),
        INEXACT_MATH("gives other bits on other JVMs; use Trig or Maths"),
        IDENTITY_HASH("differs from run to run; give the object an id"),
        HASH_ORDER("has no fixed order; use a linked, sorted or enum collection"),
        MUTABLE_STATIC("is outside the state, so no restore undoes a change; make it a field of a scene");

        private final String advice;

        Hazard(String advice) {
            this.advice = advice;
        }
    }

    /**
     * One use of a hazard. It prints as a stack frame does, which an IDE turns into a link.
     *
     * @param what the method or the field used
     * @param where the class, method and line that use it
     */
    public record Finding(Hazard hazard, String what, StackTraceElement where) {
        @Override
        public String toString() {
            return where + ": " + what + " " + hazard.advice;
        }
    }

    /** Returns every finding, by class and line. Filter the list to accept a use that you know to be harmless. */
    public static List<Finding> check(Tickwork game) {
        return new Reach(GameClasses.anchors(game.simulate(1))).findings();
    }

    /** Throws an {@link AssertionError} that lists the findings, if there are any. */
    public static void assertHolds(Tickwork game) {
        List<Finding> findings = check(game);
        if (!findings.isEmpty()) {
            throw new AssertionError(game.name() + " may not run the same way twice:"
                    + findings.stream().map(finding -> "\n  at " + finding).collect(Collectors.joining()));
        }
    }
}
