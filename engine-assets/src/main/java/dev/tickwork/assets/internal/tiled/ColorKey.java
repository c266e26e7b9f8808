package dev.tickwork.assets.internal.tiled;

import dev.tickwork.core.Image;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Pixels;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Decodes {@code tiles.png|ff00ff}: that picture with every pixel of that colour transparent. */
public final class ColorKey implements ImageDecoder {
    private static final Pattern NAME = Pattern.compile("(?s).+\\|\\p{XDigit}{6}");
    private static final int DIGITS = 6;

    /** Called by {@link java.util.ServiceLoader}. */
    public ColorKey() {}

    static Image image(String file, int color) {
        return Image.of(file + "|" + HexFormat.of().toHexDigits(color, DIGITS));
    }

    @Override
    public boolean accepts(String name) {
        return NAME.matcher(name).matches();
    }

    @Override
    public Pixels decode(String name, Function<String, Pixels> plain) {
        int key = HexFormat.fromHexDigits(name, name.length() - DIGITS, name.length()) << 8 | 0xFF;
        Pixels pixels = plain.apply(fileOf(name));
        ByteBuffer rgba = ByteBuffer.wrap(pixels.rgba());
        for (int at = 0; at < rgba.limit(); at += 4) {
            if (rgba.getInt(at) == key) rgba.putInt(at, 0);
        }
        return pixels;
    }

    @Override
    public List<String> sources(String name) {
        return List.of(fileOf(name));
    }

    private static String fileOf(String name) {
        return name.substring(0, name.length() - DIGITS - 1);
    }
}
