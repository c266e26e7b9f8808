package dev.tickwork.web.internal.standin.sun.misc;

/** What Aircompressor asks of {@code Unsafe}: little-endian numbers in byte arrays. Here every bound is checked. */
public final class TUnsafe {
    public static final int ARRAY_BYTE_BASE_OFFSET = 16;

    public TUnsafe() {}

    public byte getByte(Object array, long address) {
        return ((byte[]) array)[index(address)];
    }

    public short getShort(Object array, long address) {
        return (short) get(array, address, Short.BYTES);
    }

    public int getInt(Object array, long address) {
        return (int) get(array, address, Integer.BYTES);
    }

    public long getLong(Object array, long address) {
        return get(array, address, Long.BYTES);
    }

    public void putByte(Object array, long address, byte value) {
        ((byte[]) array)[index(address)] = value;
    }

    public void putShort(Object array, long address, short value) {
        put(array, address, value, Short.BYTES);
    }

    public void putInt(Object array, long address, int value) {
        put(array, address, value, Integer.BYTES);
    }

    public void putLong(Object array, long address, long value) {
        put(array, address, value, Long.BYTES);
    }

    public void copyMemory(Object from, long fromAddress, Object to, long toAddress, long length) {
        System.arraycopy((byte[]) from, index(fromAddress), (byte[]) to, index(toAddress), Math.toIntExact(length));
    }

    private static long get(Object array, long address, int length) {
        byte[] bytes = (byte[]) array;
        int at = index(address);
        long value = 0;
        for (int i = 0; i < length; i++) value |= (bytes[at + i] & 0xFFL) << (8 * i);
        return value;
    }

    private static void put(Object array, long address, long value, int length) {
        byte[] bytes = (byte[]) array;
        int at = index(address);
        for (int i = 0; i < length; i++) bytes[at + i] = (byte) (value >>> (8 * i));
    }

    private static int index(long address) {
        return Math.toIntExact(address - ARRAY_BYTE_BASE_OFFSET);
    }
}
