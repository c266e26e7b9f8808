package dev.tickwork.samples.inspect;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.core.spi.HeapLimit;
import dev.tickwork.memory.StateException;
import dev.tickwork.samples.inspect.Inspector.Request;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** {@code ./play inspect}: says what a file holds, using the engine's own readers. */
public final class Inspect {
    private static final String USAGE = "Usage: ./play inspect FILE [--png OUT] [--list]";
    private static final int START_BYTES = 4096;

    /** The first that accepts a file gets it, so kinds with a signature come before those that are plain text. */
    private static final List<Inspector> INSPECTORS =
            List.of(new ReplayInspector(), new AsepriteInspector(), new MapInspector(), new DialogueInspector());

    private Inspect() {}

    public static void main(String[] args) {
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        System.exit(execute(out, new PrintStream(System.err, true, StandardCharsets.UTF_8), args));
    }

    /** Returns the exit status: 0 if all went well, 1 if a check failed, and 2 for bad usage or input. */
    static int execute(PrintStream out, PrintStream err, String... args) {
        if (List.of(args).contains("--help")) {
            out.println(USAGE + "\nFILE is " + kinds() + ".");
            return 0;
        }
        try {
            Request request = parse(args);
            Inspector inspector = choose(request.file());
            out.println(HeapLimit.read(request.file().toString(), () -> inspector.inspect(request, out)));
            return 0;
        } catch (DesyncException e) {
            err.println(e.getMessage());
            return 1;
        } catch (TickworkException | StateException | InvalidPathException e) {
            err.println(e.getMessage());
            return 2;
        }
    }

    private static Request parse(String... args) {
        Path file = null;
        Path png = null;
        boolean list = false;
        for (int i = 0; i < args.length; i++) {
            if (args[i].equals("--png") && i + 1 < args.length) {
                png = Path.of(args[++i]);
            } else if (args[i].equals("--list")) {
                list = true;
            } else if (file == null && !args[i].startsWith("--")) {
                file = Path.of(args[i]);
            } else {
                throw new TickworkException("Cannot use " + args[i] + " here. " + USAGE);
            }
        }
        if (file == null) {
            throw new TickworkException(USAGE);
        }
        if (png != null) {
            AtomicFiles.checkWritable(png);
        }
        return new Request(file, png, list);
    }

    private static Inspector choose(Path file) {
        Inspector.Start start = new Inspector.Start(startOf(file));
        return INSPECTORS.stream()
                .filter(inspector -> inspector.accepts(file, start))
                .findFirst()
                .orElseThrow(() ->
                        new TickworkException(file + (start.bytes.length == 0 ? ": is empty" : ": is not " + kinds())));
    }

    private static byte[] startOf(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new TickworkException(file + ": cannot be read (it is not a plain file)");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(START_BYTES);
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
    }

    private static String kinds() {
        return INSPECTORS.stream().map(Inspector::kind).collect(Collectors.joining(", or "));
    }
}
