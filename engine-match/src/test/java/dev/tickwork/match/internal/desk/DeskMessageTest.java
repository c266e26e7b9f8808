package dev.tickwork.match.internal.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Browse;
import dev.tickwork.match.spi.DeskMessage.GameId;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.DeskMessage.Moved;
import dev.tickwork.match.spi.DeskMessage.Open;
import dev.tickwork.match.spi.DeskMessage.QuickMatch;
import dev.tickwork.match.spi.DeskMessage.Refused;
import dev.tickwork.match.spi.DeskMessage.Rooms;
import dev.tickwork.match.spi.HubAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DeskMessageTest {
    private static final Path FROZEN = Path.of("src/test/frozen/desk-v1.txt");
    private static final GameId GAME = new GameId("Maze", "1.2", 4);
    private static final HubAddress HUB = HubAddress.parse("hub.example:7000/B" + "A".repeat(86));
    private static final List<DeskMessage> MESSAGES = List.of(
            new Refused(Reason.NO_SUCH_ROOM, "No."),
            new Open(GAME, "Zoë", "sesame", true),
            new Join("CFHJ45", "sesame", -2),
            new QuickMatch(GAME, "Ann", 2),
            new Browse(GAME),
            new Admitted("CFHJ45", 0x0102030405060708L, true),
            new Moved(HUB),
            new Rooms(List.of(new ListedRoom("CFHJ45", "Zoë", 1, 4, false, true))));

    @Test
    void version1StaysAsItIs() throws Exception {
        List<String> frozen = Files.readAllLines(FROZEN).subList(0, MESSAGES.size());

        assertThat(MESSAGES)
                .map(message -> HexFormat.of().formatHex(message.encode()))
                .isEqualTo(frozen);
        assertThat(frozen)
                .map(line -> DeskMessage.decode(HexFormat.of().parseHex(line)))
                .isEqualTo(MESSAGES);
    }

    /** A page works these bytes out for itself, so they must be the same in every release. */
    @Test
    void aWeeksCertificateStaysAsItIs() throws Exception {
        Path frozen = FROZEN.resolveSibling("certificate-v2.txt");
        assertThat(frozen)
                .hasContent(HexFormat.of()
                        .formatHex(HUB.certificates(1_800_000_000L).get(1)));
    }

    @Test
    void ofALaterVersionOnlyARefusalIsRead() {
        byte[] refusal = MESSAGES.get(0).encode();
        byte[] request = MESSAGES.get(1).encode();
        refusal[2] = request[2] = 9;
        refusal[4] = (byte) 200;

        assertThat(DeskMessage.decode(refusal)).isEqualTo(new Refused(Reason.OTHER, "No."));
        assertThatThrownBy(() -> DeskMessage.decode(request)).hasMessageContaining("version 9");
    }

    @Test
    void aStrangersNameCannotSteerATerminal() {
        assertThat(DeskMessage.decode(new Open(GAME, "a\n\u001B[2J", "\t", false).encode()))
                .isEqualTo(new Open(GAME, "a??[2J", "\t", false));
    }

    @Test
    void damagedBytesAreReadOrRefused() {
        Random random = new Random(3);
        int refused = 0;
        for (int i = 0; i < 5000; i++) {
            byte[] bytes = MESSAGES.get(i % MESSAGES.size()).encode();
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                DeskMessage.decode(i % 3 == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length + 3)) : bytes);
            } catch (MatchException e) {
                assertThat(e.reason()).isEqualTo(Reason.OTHER_PROTOCOL);
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 4900);
    }
}
