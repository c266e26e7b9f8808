package dev.tickwork.online.internal;

import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.online.OnlineOptions;
import dev.tickwork.online.internal.trust.Identity;
import dev.tickwork.online.internal.trust.OwnKey;
import dev.tickwork.online.internal.wire.Arrival;
import dev.tickwork.online.internal.wire.Callers;
import dev.tickwork.online.internal.wire.Listener;
import dev.tickwork.online.internal.wire.Loops;
import dev.tickwork.online.internal.wire.Pages;
import dev.tickwork.online.internal.wire.Traffic;
import io.netty.channel.EventLoop;
import io.netty.util.NetUtil;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a hub and an online server have in common: a thread, a certificate, a port and an address. */
public final class Station {
    private static final long MAX_CONNECTIONS = 2000;
    private static final long CONNECTIONS_PER_ADDRESS = 64;

    private final Options options;
    private final InetAddress bound;
    private final Identity identity;
    private final EventLoop loop;
    private final Traffic traffic = new Traffic();
    private final Listener listener;
    private volatile @Nullable HubAddress address;

    /** It reads files and looks names up, so it may block. */
    public Station(Options options, String threadName) {
        this.options = options;
        bound = resolve(options.get(MatchOptions.BIND, "127.0.0.1"));
        identity = identity(options);
        loop = Loops.start(threadName);
        Callers callers = new Callers(
                options.get(OnlineOptions.CONNECTIONS_PER_ADDRESS, CONNECTIONS_PER_ADDRESS)
                        .intValue(),
                options.get(OnlineOptions.MAX_CONNECTIONS, MAX_CONNECTIONS).intValue());
        listener = new Listener(loop, identity, callers, traffic);
    }

    private static InetAddress resolve(String name) {
        try {
            return InetAddress.getByName(name);
        } catch (UnknownHostException e) {
            throw new MatchException(Reason.BAD_ADDRESS, "--bind " + name + ": no such address", e);
        }
    }

    private static Identity identity(Options options) {
        options.require(OnlineOptions.CERTIFICATE, List.of(OnlineOptions.CERTIFICATE_KEY));
        options.require(OnlineOptions.CERTIFICATE_KEY, List.of(OnlineOptions.CERTIFICATE));
        options.require(OnlineOptions.CERTIFICATE, List.of(OnlineOptions.PUBLIC_HOST));
        Path chain = options.get(OnlineOptions.CERTIFICATE);
        Path keyFile = options.get(OnlineOptions.KEY_FILE);
        if (chain == null) {
            OwnKey key = keyFile == null ? OwnKey.generate() : OwnKey.open(keyFile);
            return Identity.of(key, () -> Instant.now().getEpochSecond());
        }
        if (keyFile != null) {
            throw new TickworkException("--key-file and --certificate cannot be used together");
        }
        return Identity.ofFiles(chain, Objects.requireNonNull(options.get(OnlineOptions.CERTIFICATE_KEY)));
    }

    public void listen(int port, Pages pages, Arrival.Clerk clerk) {
        long actual = listener.bind(new InetSocketAddress(bound, port), pages);
        String host = options.get(OnlineOptions.PUBLIC_HOST);
        OwnKey key = identity.ownKey();
        address = new HubAddress(
                host != null ? host : NetUtil.toAddressString(bound.isAnyLocalAddress() ? ownAddress() : bound),
                options.get(OnlineOptions.PUBLIC_PORT, actual).intValue(),
                key == null ? null : key.point());
        listener.serve(clerk);
    }

    /** Returns the address by which others are likeliest to reach this machine: a public one, and IPv4 before IPv6. */
    private static InetAddress ownAddress() {
        try {
            List<InetAddress> found = new ArrayList<>();
            for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (network.isUp() && !network.isLoopback()) {
                    network.inetAddresses()
                            .filter(own -> !own.isLinkLocalAddress())
                            .forEach(found::add);
                }
            }
            return found.stream()
                    .min(Comparator.comparing((InetAddress own) -> own instanceof Inet6Address)
                            .thenComparing(InetAddress::isSiteLocalAddress))
                    .orElseGet(InetAddress::getLoopbackAddress);
        } catch (SocketException e) {
            throw new TickworkException("This machine's address is not known, so give --public-host", e);
        }
    }

    public int listenForPages(int port, Pages pages) {
        return listener.bindPages(new InetSocketAddress(bound, port), pages);
    }

    public boolean isLoopback() {
        return bound.isLoopbackAddress();
    }

    public HubAddress address() {
        return Objects.requireNonNull(address);
    }

    public EventLoop loop() {
        return loop;
    }

    public Traffic traffic() {
        return traffic;
    }

    /** Works something out on the loop's thread, and waits for it. */
    public <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, loop).join();
    }

    /** Blocks while last messages leave, for about that long at most. */
    public void close(long lingerMillis) {
        listener.close(lingerMillis);
        Loops.stop(loop);
    }
}
