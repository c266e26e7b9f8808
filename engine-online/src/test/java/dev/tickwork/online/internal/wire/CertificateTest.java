package dev.tickwork.online.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.online.Phone;
import dev.tickwork.online.Waiting;
import dev.tickwork.online.internal.game.SocketDialler;
import dev.tickwork.online.internal.trust.Identity;
import dev.tickwork.online.internal.trust.OwnKey;
import dev.tickwork.online.internal.trust.PinnedKey;
import io.netty.handler.ssl.SslContext;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CertificateTest {
    private static final List<Race.Plan> BOTH = List.of(Race.Plan.ONLY_QUIC, Race.Plan.ONLY_WEB_SOCKET);

    @TempDir
    Path folder;

    private static byte[] shownBy(Echo echo) throws Exception {
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, new TrustManager[] {new PinnedKey(echo.address.key())}, null);
        try (SSLSocket socket = (SSLSocket) tls.getSocketFactory().createSocket("127.0.0.1", echo.address.port())) {
            return socket.getSession().getPeerCertificates()[0].getEncoded();
        }
    }

    @Test
    void anOwnCertificateRenewsAndTheAddressStillHolds() throws Exception {
        AtomicLong now = new AtomicLong(Instant.now().getEpochSecond());
        Identity identity = Identity.of(OwnKey.generate(), now::get);
        try (Echo echo = new Echo(identity);
                SocketDialler dialler = new SocketDialler(Race.Plan.ONLY_QUIC)) {
            Phone earlier = Echo.call(dialler, echo.address, Lag.NONE);
            byte[] first = shownBy(echo);
            now.addAndGet(Duration.ofDays(30).toSeconds());
            identity.refresh();

            assertThat(shownBy(echo))
                    .isNotEqualTo(first)
                    .isEqualTo(echo.address.certificates(now.get()).get(1));
            Echo.call(dialler, echo.address, Lag.NONE);
            earlier.connection.send(new byte[] {1});
            assertThat(earlier.next()).containsExactly(1);
        }
    }

    @Test
    void tlsThatCanRenegotiateIsRefused() throws Exception {
        try (Echo echo = new Echo()) {
            SSLContext tls = SSLContext.getInstance("TLSv1.2");
            tls.init(null, new TrustManager[] {new PinnedKey(echo.address.key())}, null);
            try (SSLSocket socket = (SSLSocket) tls.getSocketFactory().createSocket("127.0.0.1", echo.address.port())) {
                assertThatThrownBy(socket::startHandshake).isInstanceOf(IOException.class);
            }
        }
    }

    @Test
    void aKeyFileIsItsOwnersAloneAndIsNeverReplaced() throws Exception {
        Path file = folder.resolve("new/hub.key");
        byte[] point = OwnKey.open(file).point();
        assertThat(OwnKey.open(file).point()).isEqualTo(point);
        assertThat(file.getParent().toFile().list()).containsExactly("hub.key");
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
        }

        String text = Files.readString(file);
        Files.writeString(file, "\uFEFF" + text.replace("\n", "\r\n"));
        assertThat(OwnKey.open(file).point()).isEqualTo(point);

        String othersKey = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(OwnKey.generate().point());
        Map.of(
                        "",
                        "is not a Tickwork key",
                        text.substring(0, text.length() - 9),
                        "is damaged",
                        text.replaceFirst("public .*", "public " + othersKey),
                        "is damaged",
                        text.replaceFirst(" 1", " 2"),
                        "later version")
                .forEach((bad, complaint) -> {
                    AtomicFiles.write(file, bad.getBytes(StandardCharsets.UTF_8));
                    assertThatThrownBy(() -> OwnKey.open(file)).hasMessageContainingAll("hub.key", complaint);
                    assertThat(file).hasContent(bad);
                });
    }

    @Test
    void aKeyFileOfVersion1GivesTheSameAddress() {
        Path frozen = Path.of("src/test/frozen/key-v1.txt");
        assertThat(frozen).exists();
        assertThat(new HubAddress("h", 1, OwnKey.open(frozen).point()))
                .hasToString(
                        "h:1/BOXnGYwXoeJ3s7MxGwvKuZCuOfbLzfTyUuUvJFLG_-iu8ofGykTRcSlFlE-Vcxy16lfIUbNWmBXvCkwIQXvT1lQ");
    }

    @Test
    @Tag("slow")
    void aRealCertificateIsCheckedForItsNameAndRereadWhenItChanges() throws Exception {
        KeyStore trusted = KeyStore.getInstance("PKCS12");
        trusted.load(null, null);
        trusted.setCertificateEntry("old", issue("other.example", "EC"));
        trusted.setCertificateEntry("new", issue("localhost", "RSA"));
        try (OutputStream out = Files.newOutputStream(folder.resolve("trusted"))) {
            trusted.store(out, "secret".toCharArray());
        }
        Path chain = Files.copy(folder.resolve("other.example.crt"), folder.resolve("chain.pem"));
        Path key = Files.copy(folder.resolve("other.example.key"), folder.resolve("key.pem"));
        Identity identity = Identity.ofFiles(chain, key);
        System.setProperty("javax.net.ssl.trustStore", folder.resolve("trusted").toString());
        System.setProperty("javax.net.ssl.trustStorePassword", "secret");
        try (Echo echo = new Echo(identity)) {
            Files.copy(folder.resolve("localhost.crt"), chain, StandardCopyOption.REPLACE_EXISTING);
            assertThatThrownBy(() -> Identity.ofFiles(chain, key)).hasMessageContaining("key.pem: is not the");
            identity.refresh();
            for (Race.Plan plan : BOTH) {
                try (SocketDialler dialler = new SocketDialler(plan)) {
                    assertThat(Phone.asking(dialler, echo.address, new Join("", "", 0))
                                    .ending())
                            .isEqualTo(Reason.UNTRUSTED);
                }
            }

            SslContext before = identity.tls();
            Files.copy(folder.resolve("localhost.key"), key, StandardCopyOption.REPLACE_EXISTING);
            Waiting.until(() -> !identity.tls().equals(before));
            for (Race.Plan plan : BOTH) {
                try (SocketDialler dialler = new SocketDialler(plan)) {
                    Echo.call(dialler, echo.address, Lag.NONE);
                }
            }
        } finally {
            System.clearProperty("javax.net.ssl.trustStore");
            System.clearProperty("javax.net.ssl.trustStorePassword");
        }
    }

    /** Writes HOST.crt and HOST.key, with the JDK's keytool. */
    private X509Certificate issue(String host, String algorithm) throws Exception {
        Path store = folder.resolve(host + ".p12");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(), "-keystore", store.toString()));
        command.addAll(List.of(("-J-XX:TieredStopAtLevel=1 -genkeypair -alias it -storepass secret -keyalg " + algorithm
                        + " -dname CN=" + host + " -ext SAN=dns:" + host)
                .split(" ")));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        KeyStore made = KeyStore.getInstance(store.toFile(), "secret".toCharArray());
        Files.writeString(
                folder.resolve(host + ".crt"),
                pem("CERTIFICATE", made.getCertificate("it").getEncoded()));
        Files.writeString(
                folder.resolve(host + ".key"),
                pem("PRIVATE KEY", made.getKey("it", "secret".toCharArray()).getEncoded()));
        return (X509Certificate) made.getCertificate("it");
    }

    private static String pem(String label, byte[] der) {
        return "-----BEGIN " + label + "-----\n" + Base64.getMimeEncoder().encodeToString(der) + "\n-----END " + label
                + "-----\n";
    }
}
