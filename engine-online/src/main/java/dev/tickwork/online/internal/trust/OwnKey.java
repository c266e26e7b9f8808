package dev.tickwork.online.internal.trust;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.AtomicFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** The long-lived P-256 key that an address pins, and its file. */
public final class OwnKey {
    /** The length of a public key as an uncompressed point. */
    public static final int POINT_BYTES = 65;

    private static final String FORMAT = "tickwork-key";
    private static final String VERSION = "1";
    private static final int MAX_FILE_BYTES = 4096;

    /** What comes before the point in the X.509 form of every P-256 key. */
    private static final byte[] POINT_HEADER =
            HexFormat.of().parseHex("3059301306072a8648ce3d020106082a8648ce3d030107034200");

    private final KeyPair pair;

    private OwnKey(KeyPair pair) {
        this.pair = pair;
    }

    public static OwnKey generate() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            return new OwnKey(generator.generateKeyPair());
        } catch (GeneralSecurityException e) {
            throw new TickworkException("This Java runtime lacks elliptic curves: add the module jdk.crypto.ec", e);
        }
    }

    /** Reads a key, first making one if there is no such file. A file that will not do is never replaced. */
    public static OwnKey open(Path file) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            try {
                generate().store(file.toAbsolutePath());
            } catch (IOException e) {
                throw new TickworkException(file + ": cannot be written (" + AtomicFiles.reason(e) + ")", e);
            }
        }
        return parse(file, Assets.decodeText(SmallFiles.read(file, MAX_FILE_BYTES)));
    }

    private static OwnKey parse(Path file, String text) {
        List<String> words = Pattern.compile("\\s+").splitAsStream(text.strip()).toList();
        if (words.size() < 2 || !words.get(0).equals(FORMAT)) {
            throw new TickworkException(file + ": is not a Tickwork key file");
        }
        if (!words.get(1).equals(VERSION)) {
            throw new TickworkException(file + ": is a key file of a later version than " + VERSION);
        }
        String damaged = file + ": is damaged. Restore it from a backup, or delete it to get a new key and address.";
        if (words.size() != 6 || !words.get(2).equals("public") || !words.get(4).equals("private")) {
            throw new TickworkException(damaged);
        }
        try {
            PublicKey open = publicKey(Base64.getUrlDecoder().decode(words.get(3)));
            PrivateKey secret = KeyFactory.getInstance("EC")
                    .generatePrivate(
                            new PKCS8EncodedKeySpec(Base64.getUrlDecoder().decode(words.get(5))));
            if (!arePair(open, secret)) {
                throw new TickworkException(damaged);
            }
            return new OwnKey(new KeyPair(open, secret));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new TickworkException(damaged, e);
        }
    }

    private void store(Path file) throws IOException {
        Base64.Encoder base64 = Base64.getUrlEncoder().withoutPadding();
        String text = FORMAT + " " + VERSION + "\npublic " + base64.encodeToString(point()) + "\nprivate "
                + base64.encodeToString(privateKey().getEncoded()) + "\n";
        Path folder = file.resolveSibling(".");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder.normalize());
        }
        // On POSIX a temporary file is its owner's alone from the start.
        Path draft = Files.createTempFile(folder, ".key-", ".tmp");
        try {
            AclFileAttributeView acl = Files.getFileAttributeView(draft, AclFileAttributeView.class);
            if (acl != null) {
                acl.setAcl(List.of(AclEntry.newBuilder()
                        .setType(AclEntryType.ALLOW)
                        .setPrincipal(acl.getOwner())
                        .setPermissions(AclEntryPermission.values())
                        .build()));
            }
            Files.writeString(draft, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, file);
        } catch (FileAlreadyExistsException e) {
            LoggerFactory.getLogger(OwnKey.class).debug("Another process made {} first, so both use that", file, e);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    static boolean arePair(PublicKey open, PrivateKey secret) throws GeneralSecurityException {
        Signature signature =
                Signature.getInstance(open.getAlgorithm().equals("RSA") ? "SHA256withRSA" : "SHA256withECDSA");
        signature.initSign(secret);
        byte[] signed = signature.sign();
        signature.initVerify(open);
        return signature.verify(signed);
    }

    public static PublicKey publicKey(byte[] point) throws GeneralSecurityException {
        byte[] encoded = ByteBuffer.allocate(POINT_HEADER.length + point.length)
                .put(POINT_HEADER)
                .put(point)
                .array();
        return KeyFactory.getInstance("EC").generatePublic(new X509EncodedKeySpec(encoded));
    }

    public byte[] point() {
        byte[] encoded = pair.getPublic().getEncoded();
        return Arrays.copyOfRange(encoded, encoded.length - POINT_BYTES, encoded.length);
    }

    public PrivateKey privateKey() {
        return pair.getPrivate();
    }
}
