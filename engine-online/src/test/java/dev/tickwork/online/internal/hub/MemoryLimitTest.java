package dev.tickwork.online.internal.hub;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Options;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.DeskMessage.Open;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.online.Phone;
import dev.tickwork.online.internal.Station;
import dev.tickwork.online.internal.game.SocketDialler;
import dev.tickwork.online.internal.wire.Race;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class MemoryLimitTest {
    /** A piece of a game's description that is not the last, so that the room must keep it. */
    private static final byte[] PIECE = ByteBuffer.allocate(6 + 7000)
            .put((byte) 'o')
            .put((byte) 0)
            .putInt(7000)
            .array();

    @Test
    void largestRoomClosesOnceTheRoomsHoldTooMuch() {
        Station station = new Station(Options.NONE, "hub");
        try (SocketDialler dialler = new SocketDialler(Race.Plan.ONLY_QUIC)) {
            station.listen(
                    0, path -> null, new Desk(station.loop(), Directory.ALONE, Options.NONE, station::address, 50_000));
            Open open = new Open(Phone.GAME, "", "", false);
            Phone modest = Phone.asking(dialler, station.address(), open);
            Phone greedy = Phone.asking(dialler, station.address(), open);
            String code = ((Admitted) modest.answer()).code();
            greedy.answer();

            modest.connection.send(PIECE);
            for (int i = 0; i < 10; i++) {
                greedy.connection.send(PIECE);
            }

            assertThat(greedy.next())
                    .isEqualTo(Transport.refusal(Reason.HUB_UNAVAILABLE, "The hub is full. Try again later."));
            assertThat(Phone.ask(dialler, station.address(), new Join(code, "", 0)))
                    .isInstanceOf(Admitted.class);
        } finally {
            station.close(0);
        }
    }
}
