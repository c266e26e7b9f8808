package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.assets.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Walks the frames and chunks of an {@code .aseprite} file, as Aseprite's "ase-file-specs" lays them out. */
final class SpriteReader {
    private static final int FRAME_MAGIC = 0xF1FA;
    private static final int FRAME_HEADER_BYTES = 16;
    private static final int CHUNK_HEADER_BYTES = 6;

    private static final int OLD_PALETTE = 0x0004;
    private static final int OLD_SIX_BIT_PALETTE = 0x0011;
    private static final int LAYER = 0x2004;
    private static final int CEL = 0x2005;
    private static final int CEL_EXTRA = 0x2006;
    private static final int COLOR_PROFILE = 0x2007;
    private static final int EXTERNAL_FILES = 0x2008;
    private static final int MASK = 0x2016;
    private static final int PATH = 0x2017;
    private static final int TAGS = 0x2018;
    private static final int PALETTE = 0x2019;
    private static final int USER_DATA = 0x2020;
    private static final int OLD_SLICES = 0x2021;
    private static final int SLICE = 0x2022;
    private static final int TILESET = 0x2023;

    private static final int ICC_PROFILE = 2;
    private static final int FIXED_GAMMA = 1;
    private static final int NINE_PATCH = 1;
    private static final int HAS_PIVOT = 2;
    private static final List<Tag.Direction> DIRECTIONS = List.of(Tag.Direction.values());

    private final Warnings warnings = new Warnings();
    private final Header header;
    private final LayerReader layers;
    private final CelReader cels;
    private final Palette palette = new Palette();
    private final List<int[]> palettes = new ArrayList<>();
    private final List<Outline.Frame> frames = new ArrayList<>();
    private final List<Tag> tags = new ArrayList<>();
    private final List<SliceTrack> slices = new ArrayList<>();
    private long sliceKeys;

    private SpriteReader(Cursor in) {
        header = Header.read(in, warnings);
        layers = new LayerReader(header, warnings);
        cels = new CelReader(header, warnings, layers.layers());
    }

    static SpriteFile read(String file, byte[] bytes) {
        Cursor in = new Cursor(file, bytes);
        return new SpriteReader(in).readFrames(in);
    }

    private SpriteFile readFrames(Cursor in) {
        for (int index = 0; index < header.frames(); index++) {
            Cursor start = in.take(FRAME_HEADER_BYTES, "the frame's header", index);
            long size = start.u32();
            if (start.u16() != FRAME_MAGIC) throw start.error("no frame starts here (its magic number is wrong)");
            if (size < FRAME_HEADER_BYTES) throw start.error("a frame cannot be only " + size + " bytes long");
            int oldCount = start.u16();
            int millis = start.u16();
            start.skip(2);
            long count = start.u32();
            readChunks(in.take(size - FRAME_HEADER_BYTES, "the frame", index), count == 0 ? oldCount : count);
            frames.add(
                    new Outline.Frame(header.width(), header.height(), millis == 0 ? header.defaultMillis() : millis));
        }
        cels.finish(in);
        Outline outline = new Outline(List.copyOf(frames), List.copyOf(tags), List.copyOf(slices));
        return new SpriteFile(
                header, layers.layers(), cels.tilesets(), cels.frames(), palettes, outline, warnings.list());
    }

    private void readChunks(Cursor frame, long count) {
        cels.startFrame();
        for (long i = 0; i < count; i++) {
            long size = frame.u32();
            int type = frame.u16();
            if (size < CHUNK_HEADER_BYTES) throw frame.error("a chunk cannot be only " + size + " bytes long");
            readChunk(type, frame.take(size - CHUNK_HEADER_BYTES, "a chunk"));
        }
        palettes.add(palette.snapshot());
    }

    private void readChunk(int type, Cursor in) {
        switch (type) {
            case OLD_PALETTE, OLD_SIX_BIT_PALETTE -> palette.readOld(in, type == OLD_SIX_BIT_PALETTE);
            case PALETTE -> palette.readNew(in);
            case LAYER -> layers.read(in);
            case CEL -> cels.readCel(in);
            case TILESET -> cels.readTileset(in);
            case TAGS -> readTags(in);
            case SLICE -> readSlice(in);
            case OLD_SLICES -> {
                long count = in.u32();
                in.skip(8);
                for (long i = 0; i < count; i++) readSlice(in);
            }
            case COLOR_PROFILE -> {
                if (in.u16() == ICC_PROFILE)
                    warnings.add("the ICC colour profile is not applied: colours are taken as sRGB");
                if ((in.u16() & FIXED_GAMMA) != 0)
                    warnings.add("the fixed gamma is not applied: colours are taken as sRGB");
            }
            case CEL_EXTRA, EXTERNAL_FILES, MASK, PATH, USER_DATA -> {
                // None of these changes the picture that Aseprite exports.
            }
            default ->
                warnings.add("chunks of the unknown type 0x"
                        + Integer.toHexString(type).toUpperCase(Locale.ROOT) + " are skipped");
        }
    }

    private void readTags(Cursor in) {
        int count = in.u16();
        if (tags.size() + count > Limits.TAGS) throw in.error("there are more tags than the limit of " + Limits.TAGS);
        in.skip(8);
        for (int i = 0; i < count; i++) {
            int from = in.u16();
            int to = in.u16();
            int direction = in.u8();
            int repeat = in.u16();
            in.skip(10);
            if (direction >= DIRECTIONS.size()) {
                warnings.add("tags with the unknown direction " + direction + " play forward");
                direction = 0;
            }
            Tag tag = new Tag(in.string(), from, to, DIRECTIONS.get(direction), repeat);
            tags.add(tag.checked(header.frames(), warnings, in::error));
        }
    }

    private void readSlice(Cursor in) {
        long count = in.u32();
        sliceKeys += Math.max(1, count);
        if (sliceKeys > Limits.SLICE_KEYS)
            throw in.error("there are more slice keys than the limit of " + Limits.SLICE_KEYS);
        int flags = in.s32();
        in.skip(4);
        String name = in.string();
        boolean pivots = (flags & HAS_PIVOT) != 0;
        List<SliceTrack.Key> keys = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            int frame = sliceNumber(in, 0);
            Slice.Area bounds = area(in);
            Slice.Area center = (flags & NINE_PATCH) != 0 ? area(in) : SliceTrack.allOf(bounds);
            int pivotX = pivots ? sliceNumber(in, -Limits.COORDINATE) : 0;
            int pivotY = pivots ? sliceNumber(in, -Limits.COORDINATE) : 0;
            keys.add(new SliceTrack.Key(frame, new Slice(bounds, center, pivotX, pivotY)));
        }
        slices.add(new SliceTrack(name, keys));
    }

    private static Slice.Area area(Cursor in) {
        int x = sliceNumber(in, -Limits.COORDINATE);
        int y = sliceNumber(in, -Limits.COORDINATE);
        return new Slice.Area(x, y, sliceNumber(in, 0), sliceNumber(in, 0));
    }

    private static int sliceNumber(Cursor in, int least) {
        int value = in.s32();
        if (value < least || value > Limits.COORDINATE) {
            throw in.error("a slice holds " + value + ", outside the limits of " + least + " to " + Limits.COORDINATE);
        }
        return value;
    }
}
