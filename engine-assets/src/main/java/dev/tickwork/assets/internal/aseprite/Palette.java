package dev.tickwork.assets.internal.aseprite;

/** The colours that an indexed pixel can name, as 0xAABBGGRR. It can change from frame to frame. */
final class Palette {
    private static final int SIZE = 256;
    private static final int HAS_NAME = 1;

    private int[] colors = new int[SIZE];
    private boolean shared;
    private boolean hasNewChunk;

    /** Returns the colours as they are now. Frames share one array until a chunk changes it. */
    int[] snapshot() {
        shared = true;
        return colors;
    }

    void readNew(Cursor in) {
        hasNewChunk = true;
        in.skip(4);
        long first = in.u32();
        long last = in.u32();
        in.skip(8);
        for (long index = first; index <= last; index++) {
            int flags = in.u16();
            set(index, in.s32());
            if ((flags & HAS_NAME) != 0) in.skip(in.u16());
        }
    }

    /** Old chunks have no alpha, so beside a new one they are only a copy for old programs. */
    void readOld(Cursor in, boolean sixBits) {
        if (hasNewChunk) return;
        long index = 0;
        for (int packets = in.u16(); packets > 0; packets--) {
            index += in.u8();
            int count = in.u8();
            for (int left = count == 0 ? SIZE : count; left > 0; left--) {
                int color = 0xFF00_0000;
                for (int shift = 0; shift < 24; shift += 8) {
                    int level = in.u8();
                    color |= (sixBits ? (level << 2 | level >> 4) & 0xFF : level) << shift;
                }
                set(index++, color);
            }
        }
    }

    private void set(long index, int color) {
        if (index >= SIZE) return;
        if (shared) colors = colors.clone();
        shared = false;
        colors[(int) index] = color;
    }
}
