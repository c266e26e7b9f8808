package dev.tickwork.web.internal.standin.java.util.zip;

import java.nio.ByteBuffer;
import java.util.zip.Checksum;

/** The CRC with Castagnoli's polynomial, as {@link java.util.zip.CRC32C} computes it. */
public final class TCRC32C implements Checksum {
    private static final int REVERSED_POLYNOMIAL = 0x82F63B78;
    private static final int[] TABLE = table();

    private int crc = -1;

    public TCRC32C() {}

    private static int[] table() {
        int[] table = new int[256];
        for (int value = 0; value < table.length; value++) {
            int rest = value;
            for (int bit = 0; bit < Byte.SIZE; bit++) rest = (rest >>> 1) ^ (-(rest & 1) & REVERSED_POLYNOMIAL);
            table[value] = rest;
        }
        return table;
    }

    @Override
    public void update(int value) {
        crc = (crc >>> Byte.SIZE) ^ TABLE[(crc ^ value) & 0xFF];
    }

    @Override
    public void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    @Override
    public void update(byte[] bytes, int offset, int length) {
        if (offset < 0 || length < 0 || offset > bytes.length - length) throw new ArrayIndexOutOfBoundsException();
        for (int i = 0; i < length; i++) update(bytes[offset + i]);
    }

    @Override
    public void update(ByteBuffer bytes) {
        while (bytes.hasRemaining()) update(bytes.get());
    }

    @Override
    public long getValue() {
        return Integer.toUnsignedLong(~crc);
    }

    @Override
    public void reset() {
        crc = -1;
    }
}
