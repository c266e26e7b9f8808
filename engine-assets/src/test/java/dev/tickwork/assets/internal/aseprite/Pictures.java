package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.assets.internal.tiled.ColorKey;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Pixels;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Gets pixels the way the renderer does, as 0xAABBGGRR. */
final class Pictures {
    private Pictures() {}

    static ImageDecoder decoderOf(String image) {
        return Stream.of(new AsepriteDecoder(), new ColorKey())
                .filter(decoder -> decoder.accepts(image))
                .findFirst()
                .orElseThrow();
    }

    static int[] of(Sprite sprite) {
        String image = sprite.image().name();
        Pixels all = decoderOf(image).decode(image, Pictures::png);
        return sprite.width() == Sprite.WHOLE
                ? all(all)
                : crop(all, sprite.x(), sprite.y(), sprite.width(), sprite.height());
    }

    static int[] all(Pixels picture) {
        return crop(picture, 0, 0, picture.width(), picture.height());
    }

    /** Returns a rectangle with every fully transparent pixel as 0, since its colour has no meaning. */
    static int[] crop(Pixels picture, int left, int top, int width, int height) {
        IntBuffer in = ints(picture);
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            int color = in.get((top + i / width) * picture.width() + left + i % width);
            pixels[i] = color >>> 24 == 0 ? 0 : color;
        }
        return pixels;
    }

    static Pixels png(String name) {
        try {
            BufferedImage image = ImageIO.read(new File(name));
            Pixels picture = new Pixels(image.getWidth(), image.getHeight());
            IntBuffer out = ints(picture);
            for (int y = 0; y < image.getHeight(); y++) {
                for (int x = 0; x < image.getWidth(); x++) out.put(color(image, x, y));
            }
            return picture;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void savePng(Path file, int width, int[] pixels) throws IOException {
        BufferedImage image = new BufferedImage(width, pixels.length / width, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < pixels.length; i++) image.setRGB(i % width, i / width, swapRedAndBlue(pixels[i]));
        ImageIO.write(image, "png", file.toFile());
    }

    private static int color(BufferedImage image, int x, int y) {
        if (image.getColorModel().getNumColorComponents() > 1) return swapRedAndBlue(image.getRGB(x, y));
        // getRGB would take grey for linear light and brighten it.
        int alpha = image.getColorModel().hasAlpha() ? image.getRaster().getSample(x, y, 1) : 255;
        return image.getRaster().getSample(x, y, 0) * 0x010101 | alpha << 24;
    }

    private static int swapRedAndBlue(int color) {
        return Integer.rotateRight(Integer.reverseBytes(color), 8);
    }

    private static IntBuffer ints(Pixels picture) {
        return ByteBuffer.wrap(picture.rgba()).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }
}
