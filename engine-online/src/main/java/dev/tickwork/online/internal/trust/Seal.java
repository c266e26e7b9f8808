package dev.tickwork.online.internal.trust;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.Signature;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The hub's end of the encryption inside a plain WebSocket, as docs/hub-protocol.md gives it. */
public final class Seal {
    public static final int TAG_BYTES = 16;

    private static final int NONCE_BYTES = 12;

    private final Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    private final byte[] greeting;
    private final SecretKeySpec toHub;
    private final SecretKeySpec toPlayer;
    private long opened;
    private long sealed;

    /** Answers a page's first message. The JDK's key agreement refuses a point that is not on the curve. */
    public Seal(OwnKey pinned, byte[] pagesPoint) throws GeneralSecurityException {
        if (pagesPoint.length != OwnKey.POINT_BYTES) {
            throw new GeneralSecurityException("Not a point");
        }
        OwnKey once = OwnKey.generate();
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(once.privateKey());
        agreement.doPhase(OwnKey.publicKey(pagesPoint), true);
        byte[] points = joined(pagesPoint, once.point());
        // HKDF with one block of output, which JDK 17 has only as these two steps.
        byte[] extracted = hmac(points, agreement.generateSecret());
        toHub = new SecretKeySpec(hmac(extracted, ascii("to hub\1")), "AES");
        toPlayer = new SecretKeySpec(hmac(extracted, ascii("to player\1")), "AES");

        Signature signature = Signature.getInstance("SHA256withECDSAinP1363Format");
        signature.initSign(pinned.privateKey());
        signature.update(joined(ascii("tickwork sealed 1"), points));
        greeting = joined(once.point(), signature.sign());
    }

    /** Returns the hub's first message. */
    public byte[] greeting() {
        return greeting.clone();
    }

    public byte[] open(byte[] message) throws GeneralSecurityException {
        if (message.length < TAG_BYTES) {
            throw new GeneralSecurityException("No tag");
        }
        cipher.init(Cipher.DECRYPT_MODE, toHub, nonce(opened++));
        return cipher.doFinal(message);
    }

    public byte[] seal(byte[] message) throws GeneralSecurityException {
        cipher.init(Cipher.ENCRYPT_MODE, toPlayer, nonce(sealed++));
        return cipher.doFinal(message);
    }

    private static GCMParameterSpec nonce(long count) {
        return new GCMParameterSpec(
                8 * TAG_BYTES,
                ByteBuffer.allocate(NONCE_BYTES)
                        .putLong(NONCE_BYTES - Long.BYTES, count)
                        .array());
    }

    private static byte[] hmac(byte[] key, byte[] data) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        return mac.doFinal(data);
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
