package com.example.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Standard input and output, with keys passed on unechoed until this is closed. A pipe counts as 80 by 24. */
final class Terminal implements AutoCloseable {
    record Size(int columns, int rows) {}

    private final String savedMode = stty("-g");
    private final ScheduledExecutorService measurer = Executors.newSingleThreadScheduledExecutor();
    private volatile Size size = new Size(80, 24);

    Terminal() {
        if (!savedMode.isEmpty()) {
            stty("-icanon", "-echo", "-isig", "-ixon");
            measure();
            // Java hears of no resize, and asking takes too long for a frame.
            measurer.scheduleWithFixedDelay(this::measure, 1, 1, TimeUnit.SECONDS);
        }
        write("\033[?25l\033[2J"); // Hides the cursor and clears the screen.
    }

    private void measure() {
        String[] words = stty("size").split(" ", -1);
        if (words.length == 2) {
            Size found = new Size(Integer.parseInt(words[1]), Integer.parseInt(words[0]));
            if (found.columns() > 0 && found.rows() > 1) size = found;
        }
    }

    Size size() {
        return size;
    }

    /** Returns what has been typed, without waiting. */
    String read() {
        try {
            int waiting = System.in.available();
            return waiting == 0 ? "" : new String(System.in.readNBytes(waiting), ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void write(CharSequence text) {
        System.out.writeBytes(text.toString().getBytes(UTF_8));
        System.out.flush();
    }

    @Override
    public void close() {
        measurer.shutdown();
        write("\033[0m\033[?25h"); // Plain colours, and the cursor.
        if (!savedMode.isEmpty()) stty(savedMode);
    }

    /** Returns what stty prints, which is nothing if standard input is not a terminal. */
    private static String stty(String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, "stty");
        try {
            Process stty = new ProcessBuilder(command)
                    .redirectInput(Redirect.INHERIT)
                    .redirectError(Redirect.DISCARD)
                    .start();
            String printed = new String(stty.getInputStream().readAllBytes(), UTF_8);
            stty.onExit().join();
            return printed.strip();
        } catch (IOException e) {
            throw new TickworkException("--terminal needs the stty program of Linux or macOS", e);
        }
    }
}
