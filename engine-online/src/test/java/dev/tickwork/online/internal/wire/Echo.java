package dev.tickwork.online.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.Dialler;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.online.Phone;
import dev.tickwork.online.internal.trust.Identity;
import dev.tickwork.online.internal.trust.OwnKey;
import io.netty.channel.EventLoop;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A port that lets everyone in and repeats what they say, by the way that it came. */
final class Echo implements Wire.Handler, AutoCloseable {
    final EventLoop loop = Loops.start("echo");
    final Traffic traffic = new Traffic();
    final List<Wire> wires = new CopyOnWriteArrayList<>();
    final List<String> endings = new CopyOnWriteArrayList<>();
    final HubAddress address;
    private final Listener listener;

    Echo(Identity identity) {
        listener = new Listener(loop, identity, new Callers(64, 2000), traffic);
        int port = listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), path -> null);
        listener.serve((arrival, request) -> {
            Wire wire = arrival.admit(new Admitted("", 1, false));
            wire.setHandler(this);
            wires.add(wire);
        });
        OwnKey key = identity.ownKey();
        address = new HubAddress(key == null ? "localhost" : "127.0.0.1", port, key == null ? null : key.point());
    }

    Echo() {
        this(Identity.of(OwnKey.generate(), () -> Instant.now().getEpochSecond()));
    }

    static Phone call(Dialler dialler, Object address, Lag lag) {
        Phone phone = new Phone(dialler, address, lag);
        phone.connection.send(new Join("", "", 0).encode());
        assertThat(phone.answer()).isInstanceOf(Admitted.class);
        return phone;
    }

    /** Works with the latest wire, on its own thread. */
    void withWire(Consumer<Wire> work) {
        loop.submit(() -> work.accept(wires.get(wires.size() - 1))).syncUninterruptibly();
    }

    @Override
    public void received(Wire wire, byte[] message, boolean isDatagram) {
        if (isDatagram) {
            wire.sendDatagram(message);
        } else {
            wire.send(message);
        }
    }

    @Override
    public void closed(Wire wire, String reason) {
        endings.add(reason);
    }

    @Override
    public void close() {
        listener.close(0);
        Loops.stop(loop);
    }
}
