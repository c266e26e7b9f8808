package dev.tickwork.match.internal.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.RoomCodes;
import dev.tickwork.match.spi.HubAddress;
import java.io.ByteArrayInputStream;
import java.security.KeyPairGenerator;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HubAddressTest {
    @ParameterizedTest
    @ValueSource(strings = {"hub.example", "192.0.2.1", "2001:db8::1", "[::1]"})
    void anAddressNeedsNoQuotingAndReadsBack(String host) {
        byte[] key = new byte[65];
        new Random(1).nextBytes(key);
        key[0] = 4;
        for (HubAddress address : new HubAddress[] {new HubAddress(host, 7000, key), new HubAddress(host, 443, null)}) {
            assertThat(address.toString()).matches("[A-Za-z0-9_.:/-]+");
            assertThat(HubAddress.parse(" hub=" + address + "\r\n")).isEqualTo(address);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "7000",
                "host",
                ":7000",
                "host:0",
                "host:70000",
                "a b:1",
                "host:1/",
                "host:1/BAAA",
                "h:1/*",
                "https://host:1"
            })
    void nonsenseIsABadAddress(String text) {
        assertThatThrownBy(() -> HubAddress.parse(text))
                .isInstanceOfSatisfying(
                        MatchException.class, e -> assertThat(e.reason()).isEqualTo(MatchException.Reason.BAD_ADDRESS));
    }

    @Test
    void anAddressGivesCertificatesThatABrowserCanPinInAnyWeek() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(256);
        byte[] key = generator.generateKeyPair().getPublic().getEncoded();
        HubAddress address = new HubAddress("host", 1, Arrays.copyOfRange(key, key.length - 65, key.length));
        Random random = new Random(2);
        for (int i = 0; i < 200; i++) {
            Instant now = Instant.parse("2026-01-01T00:00:00Z").plusSeconds(random.nextLong(50L * 365 * 86_400));
            byte[] shown = address.certificates(now.getEpochSecond()).get(1);
            X509Certificate certificate = (X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(shown));

            assertThat(certificate.getPublicKey().getEncoded()).isEqualTo(key);
            assertThat(Duration.between(
                            certificate.getNotBefore().toInstant(),
                            certificate.getNotAfter().toInstant()))
                    .isLessThan(Duration.ofDays(14));
            Instant browsersClock = now.plus(Duration.ofDays(random.nextBoolean() ? 3 : -3));
            certificate.checkValidity(Date.from(browsersClock));
            assertThat(address.certificates(browsersClock.getEpochSecond())).contains(shown);
        }
    }

    @Test
    void aCodeIsReadHoweverItIsTyped() {
        assertThat(RoomCodes.tidy(" cfh-j4 5\u00A0")).isEqualTo("CFHJ45");
    }
}
