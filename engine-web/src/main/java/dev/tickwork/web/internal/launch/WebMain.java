package dev.tickwork.web.internal.launch;

import java.util.Arrays;

/** The entry point of every web build. The page passes the game's name, then the arguments for its main method. */
public final class WebMain {
    private WebMain() {}

    public static void main(String[] args) {
        // JOML otherwise builds a NumberFormat as it loads, which TeaVM's class library cannot.
        System.setProperty("joml.format", "false");
        try {
            runMainOf(args[0], Arrays.copyOfRange(args, 1, args.length));
        } catch (RuntimeException | Error e) {
            Failures.report(e);
        }
    }

    /** The site builder writes this method. */
    private static native void runMainOf(String game, String[] args);
}
