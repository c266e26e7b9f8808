package dev.tickwork.gl;

import static org.lwjgl.stb.STBImage.*;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.HeapLimit;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.ImageHeader;
import dev.tickwork.core.spi.Pixels;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Decodes images: PNG and JPEG with stb_image, and other kinds with the {@link ImageDecoder} services. */
final class ImageFiles {
    private final Supplier<List<ImageDecoder>> decoders;

    ImageFiles(Supplier<List<ImageDecoder>> decoders) {
        this.decoders = decoders;
    }

    Pixels decode(String name) {
        ImageDecoder decoder = decoderOf(name);
        return HeapLimit.read(
                name, () -> decoder == null ? decodePlain(name) : decoder.decode(name, ImageFiles::decodePlain));
    }

    List<String> sources(String name) {
        ImageDecoder decoder = decoderOf(name);
        return decoder == null ? List.of(name) : decoder.sources(name);
    }

    private @Nullable ImageDecoder decoderOf(String name) {
        for (ImageDecoder decoder : decoders.get()) {
            if (decoder.accepts(name)) {
                return decoder;
            }
        }
        return null;
    }

    private static Pixels decodePlain(String name) {
        return decode(name, Assets.current().read(name));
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
        checkSize(name, width[0], height[0]);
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

    static void checkSize(String name, int width, int height) {
        if (!Size.isAllowed(width, height)) {
            throw new TickworkException(name + ": its size of " + Integer.toUnsignedString(width) + "x"
                    + Integer.toUnsignedString(height) + " is outside the limits: " + Size.LIMITS);
        }
    }

    static TickworkException damaged(String name, String why) {
        return new TickworkException(name + ": the image is damaged (" + why + ")");
    }
}
