package dev.tickwork.zmq.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.match.ListedRoom;
import dev.tickwork.zmq.RoomFinder;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class BeaconTest {
    private static final InetAddress SENDER = InetAddress.getLoopbackAddress();
    private static final byte[] PACKET = "Tickwork\0\1\1\2\0\4Maze\0\4D\nen\3\4\0\1".getBytes(StandardCharsets.UTF_8);

    @Test
    void anAnnouncementIsReadAsTheProtocolDescribesIt() {
        assertThat(Beacon.read(PACKET, SENDER))
                .isEqualTo(new RoomFinder.Found("Maze", new ListedRoom("127.0.0.1:258", "D?en", 3, 4, false, true)));
    }

    @Test
    void aPacketOfAnotherLengthOrVersionOrWithABadFlagIsIgnored() {
        for (int length = 0; length < PACKET.length + 3; length++) {
            assertThat(Beacon.read(Arrays.copyOf(PACKET, length), SENDER) != null)
                    .isEqualTo(length == PACKET.length);
        }
        for (int at : new int[] {0, 9, PACKET.length - 2, PACKET.length - 1}) {
            byte[] changed = PACKET.clone();
            changed[at] = 2;
            assertThat(Beacon.read(changed, SENDER)).isNull();
        }
    }
}
