package dev.tickwork.core.internal.shipped;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Passes bytes on to the console and copies them to {@code log.txt}, unbuffered so that a crash loses none. Each start,
 * and each {@link #MAX_BYTES}, moves that file to {@code log-previous.txt}.
 */
final class LogFile extends OutputStream {
    static final int MAX_BYTES = 1 << 20;

    final Path file;
    private final byte[] heading;
    private final PrintStream console;
    private OutputStream copy = nullOutputStream();
    private long written;

    LogFile(Path folder, String heading, PrintStream console) throws IOException {
        file = folder.resolve("log.txt");
        this.heading = heading.getBytes(Charset.defaultCharset());
        this.console = console;
        Files.createDirectories(folder);
        startAfresh();
    }

    private void startAfresh() throws IOException {
        copy.close();
        if (Files.exists(file)) {
            Files.move(file, file.resolveSibling("log-previous.txt"), StandardCopyOption.REPLACE_EXISTING);
        }
        copy = Files.newOutputStream(file);
        copy.write(heading);
        written = 0;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    /** The console comes first, so a full disk costs only the copy. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        console.write(bytes, offset, length);
        if (written >= MAX_BYTES) {
            startAfresh();
        }
        copy.write(bytes, offset, length);
        written += length;
    }

    @Override
    public void flush() {
        console.flush();
    }

    @Override
    public void close() throws IOException {
        copy.close();
    }
}
