package dev.tickwork.gl;

import dev.tickwork.core.Image;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** Pixels as 0xAARRGGBB. Files go through the JDK's codecs, which share nothing with the engine's. */
public final class Picture {
    static final int OPAQUE = 0xFF000000;

    final int width;
    final int height;
    final int[] argb;

    Picture(int width, int height, IntBinaryOperator colour) {
        this.width = width;
        this.height = height;
        argb = new int[width * height];
        Arrays.setAll(argb, i -> colour.applyAsInt(i % width, i / width));
    }

    public static Picture opaque(int width, int height, IntBinaryOperator rgb) {
        return new Picture(width, height, (x, y) -> OPAQUE | rgb.applyAsInt(x, y));
    }

    static Picture read(Path file) {
        try {
            BufferedImage image = ImageIO.read(file.toFile());
            return new Picture(image.getWidth(), image.getHeight(), image::getRGB);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Image save(Path file) {
        boolean jpeg = file.toString().endsWith(".jpg");
        BufferedImage image =
                new BufferedImage(width, height, jpeg ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, argb, 0, width);
        try {
            ImageIO.write(image, jpeg ? "jpg" : "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Image.of(file.toString());
    }

    int rgb(int x, int y) {
        return argb[y * width + x] & 0xFFFFFF;
    }

    Set<Integer> colours() {
        return Arrays.stream(argb)
                .map(pixel -> pixel & 0xFFFFFF)
                .distinct()
                .boxed()
                .collect(Collectors.toSet());
    }

    /** Returns the smallest rectangle that holds every pixel that is not black. */
    Rectangle ink() {
        Rectangle ink = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < argb.length; i++) {
            if ((argb[i] & 0xFFFFFF) != 0) {
                ink.add(new Rectangle(i % width, i / width, 1, 1));
            }
        }
        return ink;
    }

    /** Returns how many pixels' worth of blue there is, which for white on black is the area covered. */
    double area() {
        return Arrays.stream(argb).map(pixel -> pixel & 0xFF).sum() / 255.0;
    }
}
