package dev.tickwork.benchmarks.net;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Five hosts with delay and loss below the transport, as Linux's network namespaces {@code tw0} to {@code tw4}. A script
 * makes them: it takes {@code up}, {@code loss PERCENT} and {@code down}, which also ends what runs on them.
 */
public final class Lan implements AutoCloseable {
    static final String FIRST_ADDRESS = "10.72.0.10";

    // Places in a line of /proc/net/dev, whose first word is the device.
    private static final int RECEIVED = 1;
    private static final int SENT = 9;

    /** Bytes on the wire, with the headers of Ethernet and all above it. */
    record Bytes(long sent, long received) {}

    private final Path script;
    private final Path data;
    private final Thread onSignal = new Thread(this::takeDown);

    public Lan(Path script, Path data) throws IOException {
        this.script = script;
        this.data = data;
        if (Files.exists(Path.of("/run/netns/tw0"))) {
            throw new IOException("The test network is up already. If nothing uses it, run: " + script + " down");
        }
        // This also clears away a network that came up only in part.
        Runtime.getRuntime().addShutdownHook(onSignal);
        run("up");
    }

    void lose(int percent) throws IOException {
        run("loss", Integer.toString(percent));
    }

    Program start(int host, Class<?> main, String arguments) throws IOException {
        List<String> launcher = List.of("ip", "netns", "exec", "tw" + host);
        return new Program(launcher, data.resolve("tw" + host), main, List.of(arguments.split(" ")));
    }

    /** Returns the totals of the host that a program runs on. */
    static Bytes bytesOf(Program program) throws IOException {
        for (String line : Files.readAllLines(Path.of("/proc/" + program.process.pid() + "/net/dev"))) {
            String[] words = line.strip().split("[: ]+", -1);
            if (words[0].equals("eth0")) return new Bytes(Long.parseLong(words[SENT]), Long.parseLong(words[RECEIVED]));
        }
        throw new IOException("A host has no eth0");
    }

    private void run(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, script.toString());
        if (new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed");
        }
    }

    private void takeDown() {
        try {
            run("down");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(onSignal);
        takeDown();
    }
}
