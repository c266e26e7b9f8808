package dev.tickwork.online.internal.trust;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.match.spi.HubAddress;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;

/** A private key and the certificates that vouch for it, its own first. */
record Credentials(PrivateKey key, List<X509Certificate> chain) {
    private static final int MAX_FILE_BYTES = 64 << 10;
    private static final Pattern PEM = Pattern.compile("-----BEGIN ([A-Z ]+)-----([^-]*)-----END");

    /** Returns the certificate of a key for the week that a time lies in. */
    static Credentials of(OwnKey key, long epochSeconds) {
        byte[] thisWeeks =
                new HubAddress("any", 1, key.point()).certificates(epochSeconds).get(1);
        try {
            return new Credentials(key.privateKey(), List.of(certificate(thisWeeks)));
        } catch (CertificateException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Reads PEM files, as certbot writes them. */
    static Credentials read(Path chainFile, Path keyFile) {
        List<X509Certificate> chain = new ArrayList<>();
        try {
            for (byte[] block : blocks(chainFile, "CERTIFICATE")) {
                chain.add(certificate(block));
            }
        } catch (CertificateException | IllegalArgumentException e) {
            throw new TickworkException(chainFile + ": holds a damaged certificate", e);
        }
        if (chain.isEmpty()) {
            throw new TickworkException(chainFile + ": holds no certificate in PEM form");
        }
        String mismatch = keyFile + ": is not the RSA or EC key of the first certificate in " + chainFile;
        try {
            List<byte[]> keys = blocks(keyFile, "PRIVATE KEY");
            if (keys.isEmpty()) {
                throw new TickworkException(keyFile + ": holds no unencrypted PKCS #8 key (BEGIN PRIVATE KEY)."
                        + " Convert it with: openssl pkcs8 -topk8 -nocrypt");
            }
            PublicKey open = chain.get(0).getPublicKey();
            PrivateKey key =
                    KeyFactory.getInstance(open.getAlgorithm()).generatePrivate(new PKCS8EncodedKeySpec(keys.get(0)));
            if (!OwnKey.arePair(open, key)) {
                throw new TickworkException(mismatch);
            }
            return new Credentials(key, chain);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new TickworkException(mismatch, e);
        }
    }

    private static List<byte[]> blocks(Path file, String label) {
        return PEM.matcher(Assets.decodeText(SmallFiles.read(file, MAX_FILE_BYTES)))
                .results()
                .filter(block -> block.group(1).equals(label))
                .map(block -> Base64.getMimeDecoder().decode(block.group(2)))
                .toList();
    }

    private static X509Certificate certificate(byte[] der) throws CertificateException {
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der));
    }
}
