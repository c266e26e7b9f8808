package dev.tickwork.match.internal.desk;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;

/**
 * The X.509 certificate that the holder of a key shows in one week. A browser pins only a whole certificate, and only one
 * that lasts at most 14 days. So these bytes follow from the public key and the week alone, and a page works them out
 * from an address of any age. The issuer's signature is a filler, which nobody who pins checks: the TLS handshake is
 * what proves that the hub has the private key.
 */
public final class WeeklyCertificate {
    public static final long WEEK_SECONDS = 7 * 24 * 3600;

    /** It is valid this long before and after its week, for clocks that are wrong. */
    private static final int SPARE_DAYS = 3;

    private static final int FIRST_LONG_YEAR = 2050;

    private static final int INTEGER = 0x02;
    private static final int BITS = 0x03;
    private static final int OCTETS = 0x04;
    private static final int OID = 0x06;
    private static final int TEXT = 0x0C;
    private static final int SHORT_TIME = 0x17;
    private static final int LONG_TIME = 0x18;
    private static final int SEQUENCE = 0x30;
    private static final int SET = 0x31;
    private static final int HOST_NAME = 0x82;
    private static final int VERSION = 0xA0;
    private static final int EXTENSIONS = 0xA3;

    private WeeklyCertificate() {}

    /** {@code week} counts from 1970. */
    public static byte[] of(byte[] point, long week) {
        byte[] ecdsaWithSha256 = der(SEQUENCE, der(OID, bytes(0x2A, 0x86, 0x48, 0xCE, 0x3D, 4, 3, 2)));
        byte[] ellipticKey = der(OID, bytes(0x2A, 0x86, 0x48, 0xCE, 0x3D, 2, 1));
        byte[] p256 = der(OID, bytes(0x2A, 0x86, 0x48, 0xCE, 0x3D, 3, 1, 7));
        byte[] commonName = der(SEQUENCE, der(OID, bytes(0x55, 4, 3)), der(TEXT, ascii("Tickwork")));
        byte[] name = der(SEQUENCE, der(SET, commonName));
        byte[] otherName = der(
                SEQUENCE,
                der(OID, bytes(0x55, 0x1D, 0x11)),
                der(OCTETS, der(SEQUENCE, der(HOST_NAME, ascii("tickwork.invalid")))));
        byte[] one = der(INTEGER, bytes(1));
        byte[] content = der(
                SEQUENCE,
                der(VERSION, der(INTEGER, bytes(2))),
                // Some browsers refuse two certificates with one issuer and serial number, so it holds part of the key.
                der(INTEGER, bytes(1, point[1], point[2], point[3], point[4], (int) week >> 8, (int) week)),
                ecdsaWithSha256,
                name,
                der(SEQUENCE, midnight(7 * week - SPARE_DAYS), midnight(7 * (week + 1) + SPARE_DAYS)),
                name,
                der(SEQUENCE, der(SEQUENCE, ellipticKey, p256), der(BITS, bytes(0), point)),
                // Chromium does not read a certificate that has no extensions.
                der(EXTENSIONS, der(SEQUENCE, otherName)));
        return der(SEQUENCE, content, ecdsaWithSha256, der(BITS, bytes(0), der(SEQUENCE, one, one)));
    }

    private static byte[] midnight(long epochDay) {
        LocalDate date = LocalDate.ofEpochDay(epochDay);
        String time = (date.getYear() * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth()) + "000000Z";
        return date.getYear() < FIRST_LONG_YEAR
                ? der(SHORT_TIME, ascii(time.substring(2)))
                : der(LONG_TIME, ascii(time));
    }

    private static byte[] der(int tag, byte[]... parts) {
        int length = 0;
        for (byte[] part : parts) {
            length += part.length;
        }
        byte[] head = length < 0x80
                ? bytes(tag, length)
                : length < 0x100 ? bytes(tag, 0x81, length) : bytes(tag, 0x82, length >> 8, length);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(head, 0, head.length);
        for (byte[] part : parts) {
            out.write(part, 0, part.length);
        }
        return out.toByteArray();
    }

    private static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
