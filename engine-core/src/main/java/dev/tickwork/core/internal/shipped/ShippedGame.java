package dev.tickwork.core.internal.shipped;

import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.MessageBox;
import dev.tickwork.core.spi.Platform;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stands in for the console that a shipped game lacks: it logs standard error, and shows a failure in a box. */
public final class ShippedGame {
    /** Nobody may be there to dismiss a box in a run with one of these. */
    private static final Set<String> UNATTENDED = Set.of("--headless", "--serve", "--ticks", "--sync-test");

    private static final int MAX_SHOWN_CHARS = 600;

    private final String name;
    private final boolean attended;
    private final @Nullable Path log;

    private ShippedGame(String name, boolean attended, @Nullable Path log) {
        this.name = name;
        this.attended = attended;
        this.log = log;
    }

    /** Starts the log, or returns null if this process is not a shipped game. */
    public static @Nullable ShippedGame start(Definition definition, String... args) {
        boolean packaged = System.getProperty("jpackage.app-path") != null;
        if (!Boolean.parseBoolean(System.getProperty("tickwork.shipped", String.valueOf(packaged)))) {
            return null;
        }
        return new ShippedGame(definition.name(), System.getenv("CI") == null && isAttended(args), openLog(definition));
    }

    /** Reads the raw arguments, since the failure may be that they cannot be parsed. */
    static boolean isAttended(String... args) {
        return Arrays.stream(args).noneMatch(argument -> UNATTENDED.contains(argument.split("=", -1)[0]));
    }

    private static @Nullable Path openLog(Definition definition) {
        Path folder =
                Objects.requireNonNull(Platform.standard().storage(definition).fileOf(""));
        try {
            LogFile log = new LogFile(folder, heading(definition), System.err);
            System.setErr(new PrintStream(log, true));
            return log.file;
        } catch (IOException e) {
            System.err.println(folder + ": no log can be kept here (" + AtomicFiles.reason(e) + ")");
            return null;
        }
    }

    private static String heading(Definition definition) {
        return "%s %s, Java %s, %s %s%n"
                .formatted(
                        definition.name(),
                        System.getProperty("jpackage.app-version", "(no version)"),
                        Runtime.version(),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"));
    }

    public void showFailure(String failure) {
        if (attended) {
            String shown = failure.length() > MAX_SHOWN_CHARS ? failure.substring(0, MAX_SHOWN_CHARS) + "..." : failure;
            String message = log == null ? shown : shown + "\n\nThe log is in " + log;
            ServiceLoader.load(MessageBox.class).findFirst().ifPresent(box -> box.show(name, message));
        }
    }
}
