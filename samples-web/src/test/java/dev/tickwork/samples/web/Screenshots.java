package dev.tickwork.samples.web;

import static org.junit.jupiter.api.Assumptions.abort;

import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.web.build.internal.browser.Tab;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Takes and compares pictures. Each is left in {@code target/screenshots}, for a person to look at. */
final class Screenshots {
    /** How far a channel may be off, out of 255, before its pixel counts as different. */
    static final int TOLERANCE = 6;

    private static final Path FOLDER = Path.of("target/screenshots");

    private Screenshots() {}

    static BufferedImage of(Tab tab, String name) {
        try {
            byte[] png = tab.screenshot();
            Files.write(Files.createDirectories(FOLDER).resolve(name + ".png"), png);
            return ImageIO.read(new ByteArrayInputStream(png));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Plays a game headless with the options of a page's query, and returns OpenGL's picture of its last frame. */
    static BufferedImage onDesktop(Tickwork game, String query, String name) {
        try {
            Path file = Files.createDirectories(FOLDER).resolve(name + "-desktop.png");
            Stream<String> options = Stream.of((query + "&headless&screenshot=" + file).split("&"));
            TestSite.onDesktop(game, options.map(option -> "--" + option).toArray(String[]::new));
            return ImageIO.read(file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (TickworkException e) {
            if (Boolean.getBoolean("tickwork.requireTools") || !e.getMessage().contains("OpenGL")) throw e;
            return abort(e.getMessage());
        }
    }

    /** Returns the share of pixels that differ. */
    static double difference(BufferedImage first, BufferedImage second) {
        if (first.getWidth() != second.getWidth() || first.getHeight() != second.getHeight()) return 1;
        int different = 0;
        for (int y = 0; y < first.getHeight(); y++) {
            for (int x = 0; x < first.getWidth(); x++) {
                int most = 0;
                for (int shift = 0; shift < 24; shift += 8) {
                    int gap = (first.getRGB(x, y) >> shift & 0xFF) - (second.getRGB(x, y) >> shift & 0xFF);
                    most = Math.max(most, Math.abs(gap));
                }
                different += most > TOLERANCE ? 1 : 0;
            }
        }
        return (double) different / (first.getWidth() * first.getHeight());
    }
}
