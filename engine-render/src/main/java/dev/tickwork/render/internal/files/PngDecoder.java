package dev.tickwork.render.internal.files;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.ImageHeader;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.render.internal.files.ImageCheck.Chunk;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a PNG to the pixels that stb_image gives: gamma and colour profiles are ignored, and 16 bits are cut to 8. It
 * is for a browser, whose own decoder cannot be waited for and rounds the colours of faint pixels.
 */
public final class PngDecoder {
    private static final int PLTE = 0x504C5445;
    private static final int TRNS = 0x74524E53;
    private static final int HEADER_BYTES = 13;
    private static final int INDEXED = 3;
    /** The samples in a pixel, by colour type. */
    private static final int[] CHANNELS = {1, 0, 3, 1, 2, 0, 4};

    // Each pass over the picture has a first column and row, and the steps from one to the next.
    private static final int[][] ONE_PASS = {{0, 0, 1, 1}};
    private static final int[][] INTERLACED_PASSES = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private final String name;
    private final ByteBuffer file;
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private int width;
    private int height;
    private int depth;
    private int channels;
    private boolean indexed;
    private boolean interlaced;
    private @Nullable Chunk palette;
    /** The palette's alphas, or else the one colour that is see-through. */
    private Chunk transparency = new Chunk(TRNS, 0, 0);

    private PngDecoder(String name, byte[] file) {
        this.name = name;
        this.file = ByteBuffer.wrap(file);
        for (Chunk chunk : ImageCheck.chunksOf(name, file)) {
            switch (chunk.type()) {
                case ImageCheck.IHDR -> readHeader(chunk);
                case ImageCheck.IDAT -> packed.write(file, chunk.start(), chunk.length());
                case PLTE -> palette = chunk;
                case TRNS -> transparency = chunk;
                default -> {}
            }
        }
        if (channels == 0) throw damaged("its header cannot be read");
    }

    /** Returns the upright picture, or null if the file is not a PNG. */
    public static @Nullable Pixels decode(String name, byte[] file) {
        if (!ImageCheck.isPng(file)) return null;
        Pixels stored = new PngDecoder(name, file).unpack();
        ImageHeader header = ImageHeader.of(file);
        return header.orientation() == 1
                ? stored
                : header.upright(ByteBuffer.wrap(stored.rgba()), stored.width(), stored.height());
    }

    private void readHeader(Chunk header) {
        if (header.length() != HEADER_BYTES) throw damaged("its header cannot be read");
        int at = header.start();
        width = file.getInt(at);
        height = file.getInt(at + 4);
        depth = file.get(at + 8);
        int type = file.get(at + 9) & 0xFF;
        channels = type < CHANNELS.length ? CHANNELS[type] : 0;
        indexed = type == INDEXED;
        interlaced = file.get(at + 12) == 1;
        boolean depthFits =
                Integer.bitCount(depth) == 1 && depth <= (indexed ? 8 : 16) && (depth >= 8 || channels == 1);
        if (!depthFits || file.getShort(at + 10) != 0 || (file.get(at + 12) & ~1) != 0) {
            throw damaged("its header cannot be read");
        }
    }

    private Pixels unpack() {
        Pixels pixels = new Pixels(width, height);
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed.toByteArray());
            for (int[] pass : interlaced ? INTERLACED_PASSES : ONE_PASS) {
                unpack(inflater, pass, pixels.rgba());
            }
            return pixels;
        } catch (DataFormatException e) {
            throw damaged("its pixels cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    private void unpack(Inflater inflater, int[] pass, byte[] rgba) throws DataFormatException {
        int columns = (width - pass[0] + pass[2] - 1) / pass[2];
        // A row starts with the number of its filter.
        byte[] row = new byte[1 + (columns * channels * depth + 7) / 8];
        byte[] above = new byte[row.length];
        for (int y = pass[1]; y < height && columns > 0; y += pass[3]) {
            for (int filled = 0, count; filled < row.length; filled += count) {
                count = inflater.inflate(row, filled, row.length - filled);
                if (count <= 0) throw new DataFormatException();
            }
            unfilter(row, above);
            for (int column = 0; column < columns; column++) {
                int to = 4 * (y * width + pass[0] + column * pass[2]);
                if (indexed) {
                    putIndexed(sample(row, column), rgba, to);
                } else {
                    putDirect(row, column * channels, rgba, to);
                }
            }
            byte[] spare = above;
            above = row;
            row = spare;
        }
    }

    private void unfilter(byte[] row, byte[] above) {
        int filter = row[0];
        if (filter < 0 || filter > 4) throw damaged("a row has an unknown filter");
        int back = Math.max(1, channels * depth / 8);
        for (int at = 1; filter != 0 && at < row.length; at++) {
            int left = at > back ? row[at - back] & 0xFF : 0;
            int up = above[at] & 0xFF;
            int guess = switch (filter) {
                case 1 -> left;
                case 2 -> up;
                case 3 -> (left + up) / 2;
                default -> paeth(left, up, at > back ? above[at - back] & 0xFF : 0);
            };
            row[at] = (byte) (row[at] + guess);
        }
    }

    private static int paeth(int left, int up, int corner) {
        int fromLeft = Math.abs(up - corner);
        int fromUp = Math.abs(left - corner);
        int fromCorner = Math.abs(left + up - 2 * corner);
        return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
    }

    private int sample(byte[] row, int index) {
        int at = 1 + index * depth / 8;
        if (depth == 16) return (row[at] & 0xFF) << 8 | (row[at + 1] & 0xFF);
        return (row[at] >> (8 - depth - (index * depth & 7))) & ((1 << depth) - 1);
    }

    private void putIndexed(int index, byte[] rgba, int to) {
        if (palette == null) throw damaged("it has no palette");
        if (3 * index + 3 <= palette.length()) {
            System.arraycopy(file.array(), palette.start() + 3 * index, rgba, to, 3);
        }
        rgba[to + 3] = index < transparency.length() ? file.get(transparency.start() + index) : (byte) 0xFF;
    }

    private void putDirect(byte[] row, int first, byte[] rgba, int to) {
        boolean seeThrough = transparency.length() == 2 * channels;
        for (int channel = 0; channel < 3; channel++) {
            int source = channels < 3 ? 0 : channel;
            int value = sample(row, first + source);
            seeThrough = seeThrough && value == file.getChar(transparency.start() + 2 * source);
            rgba[to + channel] = toByte(value);
        }
        boolean hasAlpha = (channels & 1) == 0;
        rgba[to + 3] = hasAlpha ? toByte(sample(row, first + channels - 1)) : (byte) (seeThrough ? 0 : 0xFF);
    }

    private byte toByte(int sample) {
        return (byte) (depth >= 8 ? sample >> (depth - 8) : sample * 255 / ((1 << depth) - 1));
    }

    private TickworkException damaged(String why) {
        return ImageCheck.damaged(name, why);
    }
}
