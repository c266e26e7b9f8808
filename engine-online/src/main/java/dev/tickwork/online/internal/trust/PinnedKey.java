package dev.tickwork.online.internal.trust;

import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import javax.net.ssl.X509TrustManager;

/** Trusts whoever proves to have one key, whatever else its certificate says. */
public final class PinnedKey implements X509TrustManager {
    private final byte[] point;

    public PinnedKey(byte[] point) {
        this.point = point.clone();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        byte[] pinned;
        try {
            pinned = OwnKey.publicKey(point).getEncoded();
        } catch (GeneralSecurityException e) {
            throw new CertificateException("The address's key is not a key", e);
        }
        if (chain.length == 0 || !Arrays.equals(pinned, chain[0].getPublicKey().getEncoded())) {
            throw new CertificateException("This is not the key that the address names");
        }
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw new CertificateException("Players have no certificates");
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }
}
