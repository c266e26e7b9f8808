package dev.tickwork.zmq.internal.socket;

import com.neilalexander.jnacl.crypto.curve25519;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.List;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.zeromq.ZMQ;
import zmq.Options;
import zmq.io.mechanism.Mechanisms;

/** The two CURVE key pairs that everyone who knows a password can derive: one for listening and one for dialling. */
public final class Keys {
    static final String ZAP_ENDPOINT = "inproc://zeromq.zap.01";

    private static final String SALT = "tickwork room 1";
    private static final int ROUNDS = 200_000;
    private static final int KEY_BYTES = 32;
    private static final int MAX_FILE_BYTES = 4096;

    private final byte[] serverSecret;
    private final byte[] serverPublic;
    private final byte[] clientSecret;
    private final byte[] clientPublic;

    private Keys(byte[] master) throws GeneralSecurityException {
        serverSecret = secret(master, "server");
        serverPublic = publicKey(serverSecret);
        clientSecret = secret(master, "client");
        clientPublic = publicKey(clientSecret);
    }

    /** Derives the keys from a file's text, less the white space around it. */
    public static Keys read(Path file) {
        return of(password(file));
    }

    /** Derives the keys from a password. This is slow on purpose. */
    public static Keys of(String text) {
        char[] password = text.toCharArray();
        try {
            PBEKeySpec spec = new PBEKeySpec(password, SALT.getBytes(StandardCharsets.UTF_8), ROUNDS, 8 * KEY_BYTES);
            return new Keys(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(spec)
                    .getEncoded());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java runtime lacks PBKDF2 with SHA-256", e);
        }
    }

    static String password(Path file) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_FILE_BYTES + 1);
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
        if (bytes.length > MAX_FILE_BYTES) {
            throw new TickworkException(
                    file + ": is longer than the " + MAX_FILE_BYTES + " bytes that a password may have");
        }
        String password = Assets.decodeText(bytes).strip();
        if (password.isEmpty()) {
            throw new TickworkException(file + ": holds no password");
        }
        return password;
    }

    private static byte[] secret(byte[] master, String role) throws GeneralSecurityException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update(master);
        return digest.digest(role.getBytes(StandardCharsets.UTF_8));
    }

    private static byte[] publicKey(byte[] secret) {
        byte[] key = new byte[KEY_BYTES];
        curve25519.crypto_scalarmult_base(key, secret);
        return key;
    }

    /** Makes a connection use CURVE, in which the end that listens is the server. */
    void secure(Options options, boolean listens) {
        options.mechanism = Mechanisms.CURVE;
        options.asServer = listens;
        options.curveSecretKey = listens ? serverSecret : clientSecret;
        options.curvePublicKey = listens ? serverPublic : clientPublic;
        options.curveServerKey = serverPublic;
    }

    /** Answers a ZAP request. CURVE alone would admit anyone who had learnt the server's public key. */
    void answer(List<byte[]> request, ZMQ.Socket zap) {
        // A ROUTER's envelope, the version, an id, the domain, the address, the identity, the mechanism, the key.
        boolean admitted = request.size() == 9 && MessageDigest.isEqual(request.get(8), clientPublic);
        request.subList(0, 4).forEach(zap::sendMore);
        zap.sendMore(admitted ? "200" : "400");
        zap.sendMore("");
        zap.sendMore("");
        zap.send("");
    }
}
