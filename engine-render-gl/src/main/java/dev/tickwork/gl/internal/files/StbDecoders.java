package dev.tickwork.gl.internal.files;

import static org.lwjgl.stb.STBImage.*;

import dev.tickwork.core.Font;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.ImageHeader;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.render.Decoders;
import dev.tickwork.render.Typeface;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Decodes images with stb_image and fonts with stb_truetype. */
public final class StbDecoders implements Decoders {
    @Override
    public Pixels image(String name) {
        return decode(name, Assets.current().read(name));
    }

    @Override
    public Typeface font(Font font) {
        boolean builtIn = font.name().equals(Font.BUILT_IN.name());
        return new StbTypeface(
                font.name(), builtIn ? Typeface.builtInFile() : Assets.current().read(font.name()), builtIn);
    }

    /** Decodes a PNG or a JPEG, whatever its name says, and turns it upright. */
    static Pixels decode(String name, byte[] file) {
        if (file.length >= Long.BYTES && ByteBuffer.wrap(file).getLong() == PngCheck.SIGNATURE) {
            PngCheck.check(name, file);
        } else if (file.length > 2 && file[0] == (byte) 0xFF && file[1] == (byte) 0xD8) {
            checkJpegEnds(name, file);
        } else {
            throw new TickworkException(name + (file.length == 0 ? ": is empty" : ": is not a PNG or JPEG image"));
        }
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(0, file);
        try {
            return decodeChecked(name, bytes, ImageHeader.of(file));
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    private static Pixels decodeChecked(String name, ByteBuffer bytes, ImageHeader header) {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        if (!stbi_info_from_memory(bytes, width, height, channels)) {
            throw damaged(name, "its header cannot be read");
        }
        Decoders.checkSize(name, width[0], height[0]);
        ByteBuffer decoded = stbi_load_from_memory(bytes, width, height, channels, 4);
        if (decoded == null) {
            throw damaged(name, String.valueOf(stbi_failure_reason()));
        }
        try {
            return header.upright(decoded, width[0], height[0]);
        } finally {
            stbi_image_free(decoded);
        }
    }

    /** stb would show a JPEG that is cut short with a grey remainder. */
    private static void checkJpegEnds(String name, byte[] file) {
        boolean scanned = false;
        for (int at = 2; at + 1 < file.length; at++) {
            int marker = file[at] == (byte) 0xFF ? file[at + 1] & 0xFF : 0;
            if (marker == 0xD9 && scanned) {
                return;
            }
            scanned |= marker == 0xDA;
            // Whole segments are skipped, since a thumbnail inside one has an end marker of its own.
            boolean hasLength = marker >= 0xC0 && marker < 0xFF && (marker < 0xD0 || marker > 0xD9);
            if (hasLength && at + 3 < file.length) {
                at += 1 + ((file[at + 2] & 0xFF) << 8 | (file[at + 3] & 0xFF));
            }
        }
        throw damaged(name, "it is cut short");
    }

    static TickworkException damaged(String name, String why) {
        return new TickworkException(name + ": the image is damaged (" + why + ")");
    }
}
