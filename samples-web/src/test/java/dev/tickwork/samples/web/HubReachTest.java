package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Options;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.online.Hub;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A plain script reaches a hub that has nothing set up, knowing only its address. */
@Tag("slow")
class HubReachTest {
    @ParameterizedTest
    @ValueSource(strings = {"webTransport", "sealedWebSocket"})
    void aPageOpensARoomOnlyAtTheHubThatItsAddressPins(String way) throws IOException {
        try (Hub hub = Hub.start(0, Options.NONE);
                Hub other = Hub.start(0, Options.NONE);
                Tab tab = TestSite.newTab()) {
            HubAddress address = HubAddress.parse(hub.address());
            HubAddress mistaken = new HubAddress(
                    address.host(),
                    address.port(),
                    HubAddress.parse(other.address()).key());
            tab.go(URI.create("http://" + address.authority() + "/healthz"));

            assertThat(DeskMessage.decode(HexFormat.of().parseHex(openRoom(tab, way, address))))
                    .isInstanceOf(DeskMessage.Admitted.class);
            assertThat(openRoom(tab, way, mistaken)).containsAnyOf("untrusted", "WebTransportError");
        }
    }

    /** Returns the desk's answer in hex, or the error. */
    private static String openRoom(Tab tab, String way, HubAddress address) throws IOException {
        String trust = way.equals("webTransport")
                ? address.certificates(Instant.now().getEpochSecond()).stream()
                        .map(HubReachTest::literal)
                        .toList()
                        .toString()
                : literal(address.key());
        byte[] request = new DeskMessage.Open(new DeskMessage.GameId("Page", "1", 2), "", "", false).encode();
        return (String) tab.evaluate("""
                (async () => {
                  %s
                  const hub = await %s('%s', %s);
                  await hub.send(new Uint8Array());
                  await hub.send(%s);
                  return Array.from(await hub.next(), byte => byte.toString(16).padStart(2, '0')).join('');
                })().catch(String)""".formatted(
                        Files.readString(Path.of("src/test/resources/hub-client.js")),
                        way,
                        address.authority(),
                        trust,
                        literal(request)));
    }

    private static String literal(byte[] bytes) {
        return "Uint8Array.from(" + Arrays.toString(bytes) + ")";
    }
}
