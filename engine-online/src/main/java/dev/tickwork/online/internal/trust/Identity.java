package dev.tickwork.online.internal.trust;

import dev.tickwork.core.TickworkException;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a listener shows to prove who it is. It may change, which leaves open connections alone. */
public final class Identity {
    /** The ALPN name of QUIC without HTTP/3. */
    public static final String PLAIN_QUIC = "tickwork-1";

    private static final Logger LOG = LoggerFactory.getLogger(Identity.class);

    private record Shown(Credentials credentials, QuicSslContext quic, SslContext tls) {}

    private final Supplier<Credentials> source;
    private final @Nullable OwnKey ownKey;
    private volatile Shown shown;
    private @Nullable String lastFault;

    private Identity(Supplier<Credentials> source, @Nullable OwnKey ownKey) {
        this.source = source;
        this.ownKey = ownKey;
        shown = show(source.get());
    }

    public static Identity of(OwnKey key, LongSupplier epochSeconds) {
        return new Identity(() -> Credentials.of(key, epochSeconds.getAsLong()), key);
    }

    public static Identity ofFiles(Path chain, Path key) {
        return new Identity(() -> Credentials.read(chain, key), null);
    }

    /** Takes up a new week's certificate, or changed files. Files that are half replaced leave the old one in use. */
    public synchronized void refresh() {
        try {
            Credentials latest = source.get();
            if (!latest.equals(shown.credentials())) {
                shown = show(latest);
                LOG.info(
                        "The new certificate is valid until {}",
                        latest.chain().get(0).getNotAfter().toInstant());
            }
            lastFault = null;
        } catch (TickworkException e) {
            if (!Objects.equals(e.getMessage(), lastFault)) {
                LOG.warn("The old certificate stays in use. {}", e.getMessage());
            }
            lastFault = e.getMessage();
        }
    }

    private static Shown show(Credentials credentials) {
        if (!Quic.isAvailable()) {
            throw new TickworkException("QUIC's native library does not load here (" + Quic.unavailabilityCause()
                    + "). It needs glibc on Linux, and --add-modules ALL-MODULE-PATH if it is on the module path.");
        }
        X509Certificate[] chain = credentials.chain().toArray(X509Certificate[]::new);
        try {
            return new Shown(
                    credentials,
                    QuicSslContextBuilder.forServer(credentials.key(), null, chain)
                            .applicationProtocols(PLAIN_QUIC, "h3")
                            .earlyData(false)
                            .build(),
                    SslContextBuilder.forServer(credentials.key(), chain)
                            .sslProvider(SslProvider.JDK)
                            // Under TLS 1.2, one connection can ask for handshakes without end.
                            .protocols("TLSv1.3")
                            .build());
        } catch (SSLException e) {
            throw new TickworkException("The certificate cannot be used: " + e.getMessage(), e);
        }
    }

    public QuicSslContext quic() {
        return shown.quic();
    }

    public SslContext tls() {
        return shown.tls();
    }

    /** Returns the key that addresses pin, or null if the certificate is a real one. */
    public @Nullable OwnKey ownKey() {
        return ownKey;
    }
}
