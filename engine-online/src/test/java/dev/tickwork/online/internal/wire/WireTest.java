package dev.tickwork.online.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Sender;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.online.Phone;
import dev.tickwork.online.Router;
import dev.tickwork.online.Waiting;
import dev.tickwork.online.internal.game.SocketDialler;
import dev.tickwork.online.internal.trust.OwnKey;
import io.netty.util.NetUtil;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WireTest {
    @AutoClose
    private final Echo echo = new Echo();

    private static byte[] noise(Random random, int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    @ParameterizedTest
    @EnumSource(names = {"ONLY_QUIC", "ONLY_WEB_SOCKET"})
    void messagesArriveWholeAndInOrderDespiteJitter(Race.Plan plan) {
        try (SocketDialler dialler = new SocketDialler(plan)) {
            Phone phone = Echo.call(dialler, echo.address, new Lag(60, 20));
            Random random = new Random(1);
            List<byte[]> sent = IntStream.range(0, 100)
                    .mapToObj(i -> noise(random, i == 0 ? Transport.MAX_REQUEST_BYTES : 1 + random.nextInt(3000)))
                    .toList();
            long began = System.nanoTime();
            sent.forEach(phone.connection::send);

            assertThat(phone.next()).isEqualTo(sent.get(0));
            assertThat(Duration.ofNanos(System.nanoTime() - began)).isGreaterThanOrEqualTo(Duration.ofMillis(40));
            sent.stream().skip(1).forEach(message -> assertThat(phone.next()).isEqualTo(message));
            assertThat(phone.connection.hasDatagrams()).isEqualTo(plan == Race.Plan.ONLY_QUIC);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ONLY_QUIC", "ONLY_WEB_SOCKET"})
    void whatIsSentBeforeHangingUpArrivesAtEitherEnd(Race.Plan plan) {
        try (SocketDialler dialler = new SocketDialler(plan)) {
            Phone phone = Echo.call(dialler, echo.address, Lag.NONE);
            byte[] state = noise(new Random(2), 1 << 20);
            echo.withWire(wire -> {
                wire.send(state);
                wire.finish();
            });
            assertThat(phone.next()).isEqualTo(state);
            assertThat(phone.ending()).isEqualTo(Reason.CONNECTION_LOST);

            phone = Echo.call(dialler, echo.address, Lag.NONE);
            phone.connection.send(new byte[] {1});
            phone.connection.close();
            Waiting.until(() -> !echo.endings.isEmpty());
            assertThat(echo.endings).containsExactly(Transport.CLOSED);
            echo.withWire(wire -> assertThat(echo.traffic.messagesIn).isEqualTo(3));
        }
    }

    @Test
    void aLostDatagramIsNotRepeatedAndHoldsNothingUp() throws Exception {
        try (SocketDialler dialler = new SocketDialler(Race.Plan.ONLY_QUIC);
                Router router = new Router(echo.address, () -> false)) {
            Phone phone = Echo.call(dialler, router.address(), Lag.NONE);
            long before = router.bytes.get();
            router.loses = () -> true;
            phone.connection.sendDatagram(new byte[Sender.MAX_DATAGRAM_BYTES]);
            Waiting.until(() -> router.bytes.get() - before > Sender.MAX_DATAGRAM_BYTES);
            LockSupport.parkNanos(20_000_000);
            router.loses = () -> false;

            byte[] next = noise(new Random(3), Sender.MAX_DATAGRAM_BYTES);
            phone.connection.sendDatagram(next);
            assertThat(phone.next()).isEqualTo(next);
        }
    }

    @Test
    void acknowledgementsRideOnDatagrams() throws Exception {
        try (SocketDialler dialler = new SocketDialler(Race.Plan.ONLY_QUIC);
                Router router = new Router(echo.address, () -> false)) {
            Phone phone = Echo.call(dialler, router.address(), Lag.NONE);
            long before = router.packets.get();
            long began = System.nanoTime();
            int trips = 100;
            for (int i = 0; i < trips; i++) {
                phone.connection.sendDatagram(new byte[] {(byte) i});
                assertThat(phone.next()).containsExactly(i);
            }
            long holds = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began) / AckSaver.HOLD_MILLIS;
            assertThat(router.packets.get() - before).isLessThan(2 * trips + 2 * holds + 10);
        }
    }

    @Test
    void aLargeMessageCrossesALossyLink() throws Exception {
        Random random = new Random(4);
        try (SocketDialler dialler = new SocketDialler(Race.Plan.ONLY_QUIC);
                Router router = new Router(echo.address, () -> false)) {
            Phone phone = Echo.call(dialler, router.address(), Lag.NONE);
            byte[] state = noise(random, 1 << 20);
            router.loses = () -> random.nextInt(50) == 0;
            echo.withWire(wire -> wire.send(state));
            assertThat(phone.next()).isEqualTo(state);
        }
    }

    @Test
    void withUdpBlockedADesktopFallsBackToTcp() throws Exception {
        try (SocketDialler dialler = new SocketDialler();
                Router router = new Router(echo.address, () -> true)) {
            assertThat(Echo.call(dialler, router.address(), Lag.NONE).connection.hasDatagrams())
                    .isFalse();
            assertThat(router.packets).hasPositiveValue();
        }
    }

    @Test
    void aLostFirstPacketIsNotTakenForBlockedUdp() throws Exception {
        AtomicInteger seen = new AtomicInteger();
        try (SocketDialler dialler = new SocketDialler();
                Router router = new Router(echo.address, () -> seen.getAndIncrement() == 0)) {
            assertThat(Echo.call(dialler, router.address(), Lag.NONE).connection.hasDatagrams())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ONLY_QUIC", "ONLY_WEB_SOCKET"})
    void anotherKeyOrNoneIsNotTrusted(Race.Plan plan) {
        try (SocketDialler dialler = new SocketDialler(plan)) {
            for (byte[] key : new byte[][] {OwnKey.generate().point(), null}) {
                HubAddress wrong = new HubAddress("127.0.0.1", echo.address.port(), key);
                assertThat(Phone.asking(dialler, wrong, new Join("", "secret", 0))
                                .ending())
                        .isEqualTo(Reason.UNTRUSTED);
            }
            assertThat(echo.wires).isEmpty();
        }
    }

    @Test
    void aPortThatHasClosedIsUnreachable() {
        Echo gone = new Echo();
        gone.close();
        try (SocketDialler dialler = new SocketDialler()) {
            assertThat(new Phone(dialler, gone.address, Lag.NONE).ending()).isEqualTo(Reason.UNREACHABLE);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ONLY_QUIC", "ONLY_WEB_SOCKET"})
    void tooLongAMessageOrTooManyCutsOnlyTheirSenderOff(Race.Plan plan) {
        try (SocketDialler dialler = new SocketDialler(plan)) {
            Phone bystander = Echo.call(dialler, echo.address, Lag.NONE);
            Phone wordy = Echo.call(dialler, echo.address, Lag.NONE);
            wordy.connection.send(new byte[Transport.MAX_REQUEST_BYTES + 1]);
            assertThat(wordy.ending()).isEqualTo(Reason.CONNECTION_LOST);

            Phone chatty = Echo.call(dialler, echo.address, Lag.NONE);
            Waiting.until(() -> {
                IntStream.range(0, 200).forEach(i -> chatty.connection.send(new byte[0]));
                return echo.endings.contains("it sent too much");
            });

            bystander.connection.send(new byte[] {7});
            assertThat(bystander.next()).containsExactly(7);
            assertThat(echo.endings).hasSize(2);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ONLY_QUIC", "ONLY_WEB_SOCKET"})
    void aReaderThatStallsIsCutOffAndItsQueueFreed(Race.Plan plan) throws Exception {
        try (SocketDialler dialler = new SocketDialler(plan);
                Router router = new Router(echo.address, () -> false)) {
            Echo.call(dialler, router.address(), Lag.NONE);
            router.isStalled = true;
            router.loses = () -> true;
            byte[] piece = new byte[1 << 20];
            for (int i = 0; i < 40; i++) {
                echo.withWire(wire -> wire.send(piece));
            }
            Waiting.until(() -> !echo.endings.isEmpty());
            assertThat(echo.endings).containsExactly("it did not read what it was sent");
            echo.withWire(wire -> assertThat(echo.traffic.bytesQueued).isZero());
        }
    }

    @Test
    void addressesOfOneIpv6PrefixShareAnAccount() throws Exception {
        Callers callers = new Callers(4, 100);
        Function<String, Callers.Caller> account =
                text -> callers.admitting(NetUtil.createInetAddressFromIpAddressString(text), 0);

        assertThat(account.apply("2001:db8:0:1::1")).isSameAs(account.apply("2001:db8:0:ff::2"));
        assertThat(account.apply("2001:db8:0:100::1")).isNotSameAs(account.apply("2001:db8:0:1::1"));
        assertThat(account.apply("192.0.2.1")).isNotSameAs(account.apply("192.0.2.2"));
        assertThat(IntStream.range(0, 100).filter(i -> account.apply("192.0.2.3") != null))
                .hasSize(32);
    }
}
