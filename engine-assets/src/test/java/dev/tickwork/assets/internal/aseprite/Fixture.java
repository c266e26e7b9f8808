package dev.tickwork.assets.internal.aseprite;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** Builds a sprite file chunk by chunk. Colours are 0xAABBGGRR. */
final class Fixture {
    static final int RED = 0xFF0000FF;
    static final int GREEN = 0xFF00FF00;
    static final int BLUE = 0xFFFF0000;
    static final int WHITE = 0xFFFFFFFF;

    static final int HIDDEN = 0;
    static final int VISIBLE = 1;
    static final int BACKGROUND = 9;
    static final int REFERENCE = 65;
    static final int IMAGE = 0;
    static final int GROUP = 1;
    static final int TILEMAP = 2;
    static final int FLIP_X = 1 << 31;
    static final int FLIP_Y = 1 << 30;
    static final int FLIP_DIAGONAL = 1 << 29;

    /** Little-endian values in a row. */
    static final class Bytes {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();

        Bytes each(int size, int... values) {
            for (int value : values) {
                for (int i = 0; i < size; i++) out.write(value >> (8 * i));
            }
            return this;
        }

        Bytes u8(int... values) {
            return each(1, values);
        }

        Bytes u16(int... values) {
            return each(2, values);
        }

        Bytes u32(int... values) {
            return each(4, values);
        }

        Bytes zeros(int count) {
            return raw(new byte[count]);
        }

        Bytes text(String text) {
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            return u16(utf8.length).raw(utf8);
        }

        Bytes raw(byte[] bytes) {
            out.writeBytes(bytes);
            return this;
        }

        byte[] array() {
            return out.toByteArray();
        }

        byte[] deflated() {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (DeflaterOutputStream zlib = new DeflaterOutputStream(packed)) {
                out.writeTo(zlib);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return packed.toByteArray();
        }
    }

    private record Frame(int millis, List<Bytes> chunks) {}

    private final int width;
    private final int height;
    private final List<Frame> frames = new ArrayList<>();
    private int depth = 32;
    private int flags = 1;
    private int transparentIndex;
    private int pixelWidth = 1;

    /** Starts a sprite with one frame of 100 ms. */
    Fixture(int width, int height) {
        this.width = width;
        this.height = height;
        frames.add(new Frame(100, new ArrayList<>()));
    }

    Fixture depth(int bits) {
        depth = bits;
        return this;
    }

    Fixture flags(int headerFlags) {
        flags = headerFlags;
        return this;
    }

    Fixture transparentIndex(int index) {
        transparentIndex = index;
        return this;
    }

    Fixture widePixels() {
        pixelWidth = 2;
        return this;
    }

    /** Adds a frame for each duration. Later chunks go in the last. */
    Fixture frames(int... millis) {
        for (int each : millis) frames.add(new Frame(each, new ArrayList<>()));
        return this;
    }

    Fixture chunk(int type, Bytes data) {
        byte[] bytes = data.array();
        frames.get(frames.size() - 1)
                .chunks
                .add(new Bytes().u32(bytes.length + 6).u16(type).raw(bytes));
        return this;
    }

    Fixture layer() {
        return layer(VISIBLE, IMAGE, 0);
    }

    Fixture layer(int layerFlags, int type, int level) {
        return layer(layerFlags, type, level, 0, 255);
    }

    Fixture layer(int layerFlags, int type, int level, int blend, int opacity) {
        Bytes data = new Bytes()
                .u16(layerFlags, type, level, 0, 0, blend)
                .u8(opacity)
                .zeros(3)
                .text("Ink");
        return chunk(0x2004, type == TILEMAP ? data.u32(0) : data);
    }

    static Bytes celStart(int layer, int x, int y, int opacity, int type, int zIndex) {
        return new Bytes().u16(layer, x, y).u8(opacity).u16(type, zIndex).zeros(5);
    }

    /** Adds a compressed cel of one row at the origin. */
    Fixture cel(int layer, int... row) {
        return cel(celStart(layer, 0, 0, 255, 2, 0), row.length, row);
    }

    Fixture cel(Bytes start, int columns, int[] pixels) {
        byte[] packed = new Bytes().each(depth / 8, pixels).deflated();
        return chunk(0x2005, start.u16(columns, pixels.length / columns).raw(packed));
    }

    Fixture link(int layer, int frame) {
        return chunk(0x2005, celStart(layer, 0, 0, 255, 1, 0).u16(frame));
    }

    /** Adds tileset 0. The pixels are those of the tiles after the empty one. */
    Fixture tileset(int tileWidth, int tileHeight, int... pixels) {
        int area = tileWidth * tileHeight;
        byte[] packed =
                new Bytes().zeros(area * depth / 8).each(depth / 8, pixels).deflated();
        Bytes data = new Bytes()
                .u32(0, 6, 1 + pixels.length / area)
                .u16(tileWidth, tileHeight, 1)
                .zeros(14);
        return chunk(0x2023, data.text("Tiles").u32(packed.length).raw(packed));
    }

    Fixture tiles(int layer, int x, int... row) {
        Bytes data = celStart(layer, x, 0, 255, 3, 0).u16(row.length, 1, 32);
        data.u32(0x1FFFFFFF, FLIP_X, FLIP_Y, FLIP_DIAGONAL).zeros(10);
        return chunk(0x2005, data.raw(new Bytes().u32(row).deflated()));
    }

    Fixture palette(int first, int... colors) {
        Bytes data = new Bytes()
                .u32(first + colors.length, first, first + colors.length - 1)
                .zeros(8);
        for (int color : colors) data.u16(1).u32(color).text("named");
        return chunk(0x2019, data);
    }

    Fixture tag(String name, int from, int to, int direction, int repeat) {
        return chunk(
                0x2018,
                new Bytes()
                        .u16(1)
                        .zeros(8)
                        .u16(from, to)
                        .u8(direction)
                        .u16(repeat)
                        .zeros(10)
                        .text(name));
    }

    Fixture slice(String name, int sliceFlags, int[]... keys) {
        Bytes data = new Bytes().u32(keys.length, sliceFlags, 0).text(name);
        for (int[] key : keys) data.u32(key);
        return chunk(0x2022, data);
    }

    byte[] bytes() {
        Bytes body = new Bytes();
        for (Frame frame : frames) {
            Bytes chunks = new Bytes();
            frame.chunks.forEach(chunk -> chunks.raw(chunk.array()));
            body.u32(16 + chunks.array().length).u16(0xF1FA, frame.chunks.size(), frame.millis, 0);
            body.u32(frame.chunks.size()).raw(chunks.array());
        }
        Bytes file = new Bytes().u32(128 + body.array().length).u16(0xA5E0, frames.size(), width, height, depth);
        file.u32(flags)
                .u16(70)
                .zeros(8)
                .u8(transparentIndex)
                .zeros(5)
                .u8(pixelWidth, 1)
                .zeros(92);
        return file.raw(body.array()).array();
    }

    /** Writes the file and returns its asset name. */
    String save(Path file) throws IOException {
        return Files.write(file, bytes()).toString();
    }

    SpriteFile read() {
        return SpriteReader.read("hero.aseprite", bytes());
    }

    int[] flatten(int frame) {
        return new Compositor(read()).flatten(frame);
    }
}
