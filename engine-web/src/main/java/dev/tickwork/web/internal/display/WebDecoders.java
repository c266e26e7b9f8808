package dev.tickwork.web.internal.display;

import dev.tickwork.core.Font;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.ImageHeader;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.render.Decoders;
import dev.tickwork.render.TextRules;
import dev.tickwork.render.Typeface;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.typedarrays.Int8Array;

/** Decodes PNGs in Java, and leaves JPEGs and fonts to the browser, which has read them before the game starts. */
final class WebDecoders implements Decoders {
    @Override
    public Pixels image(String name) {
        Assets assets = Assets.current();
        byte[] file = assets.read(name);
        Pixels png = Decoders.png(name, file);
        if (png != null) return png;

        Decoders.checkImage(name, file);
        ImageHeader header = ImageHeader.of(file);
        if (header.width() > 0) Decoders.checkSize(name, header.width(), header.height());
        ImageData jpeg = decodedJpeg(Assets.resolve("", assets.substituted(name)));
        if (jpeg == null) throw new TickworkException(name + ": the image is damaged (the browser cannot decode it)");
        Decoders.checkSize(name, jpeg.getWidth(), jpeg.getHeight());
        byte[] rgba = new Int8Array(jpeg.getData().getBuffer()).copyToJavaArray();
        return header.upright(ByteBuffer.wrap(rgba), jpeg.getWidth(), jpeg.getHeight());
    }

    @JSBody(params = "name", script = "return tickwork.jpegs.read(name);")
    private static native @Nullable ImageData decodedJpeg(String name);

    @Override
    public Typeface font(Font font) {
        Assets assets = Assets.current();
        assets.require(font.name());
        return new BrowserTypeface(font.name(), Assets.resolve("", assets.substituted(font.name())));
    }

    @Override
    public TextRules textRules() {
        return new BrowserTextRules();
    }
}
