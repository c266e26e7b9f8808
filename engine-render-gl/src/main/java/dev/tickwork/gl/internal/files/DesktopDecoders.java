package dev.tickwork.gl.internal.files;

import static org.lwjgl.stb.STBImage.*;

import dev.tickwork.core.Font;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.ImageHeader;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.gl.internal.text.FreeTypeFace;
import dev.tickwork.render.Decoders;
import dev.tickwork.render.Typeface;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Decodes images with stb_image and fonts with FreeType. */
public final class DesktopDecoders implements Decoders {
    @Override
    public Pixels image(String name) {
        return decode(name, Assets.current().read(name));
    }

    @Override
    public Typeface font(Font font) {
        return FreeTypeFace.open(font.name(), Assets.current().read(font.name()));
    }

    /** Decodes a PNG or a JPEG, whatever its name says, and turns it upright. */
    static Pixels decode(String name, byte[] file) {
        Decoders.checkImage(name, file);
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

    private static TickworkException damaged(String name, String why) {
        return new TickworkException(name + ": the image is damaged (" + why + ")");
    }
}
