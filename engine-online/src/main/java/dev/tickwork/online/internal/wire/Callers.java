package dev.tickwork.online.internal.wire;

import io.netty.channel.Channel;
import java.math.BigInteger;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What each network address has open and may still do. An IPv6 address counts with the rest of its /56. */
public final class Callers {
    private static final int IPV6_PREFIX_BYTES = 7;
    private static final int MAX_REMEMBERED = 100_000;
    private static final int GUESSES = 10;
    private static final double GUESSES_PER_SECOND = 0.1;

    /** One address's account. */
    public static final class Caller {
        public final Allowance guesses;
        public int rooms;
        private final Allowance handshakes;
        private int connections;

        private Caller(int connectionLimit, long now) {
            guesses = new Allowance(GUESSES, GUESSES_PER_SECOND, now);
            handshakes = new Allowance(8.0 * connectionLimit, connectionLimit / 4.0, now);
        }
    }

    private final Map<BigInteger, Caller> byPrefix = new HashMap<>();
    private final int perAddress;
    private final int inAll;
    private int connections;

    /** Some connections beyond these limits are accepted, so that the desk can refuse them in words. */
    public Callers(int perAddress, int inAll) {
        this.perAddress = perAddress;
        this.inAll = inAll;
    }

    /** Returns an address's account if it may begin another handshake, or else null. */
    @Nullable
    Caller admitting(InetAddress address, long now) {
        BigInteger prefix = prefixOf(address);
        Caller caller = byPrefix.get(prefix);
        if (caller == null && byPrefix.size() < MAX_REMEMBERED) {
            caller = new Caller(perAddress, now);
            byPrefix.put(prefix, caller);
        }
        boolean mayConnect = caller != null
                && connections < withSpare(inAll)
                && caller.connections < withSpare(perAddress)
                && caller.handshakes.spend(1, now);
        return mayConnect ? caller : null;
    }

    private static int withSpare(int limit) {
        return limit + limit / 4 + 8;
    }

    private static BigInteger prefixOf(InetAddress address) {
        byte[] bytes = address.getAddress();
        return address instanceof Inet6Address
                ? new BigInteger(1, Arrays.copyOf(bytes, IPV6_PREFIX_BYTES)).not()
                : new BigInteger(1, bytes);
    }

    /** Counts a connection until it closes. */
    void count(Caller caller, Channel connection) {
        connections++;
        caller.connections++;
        connection.closeFuture().addListener(closed -> {
            connections--;
            caller.connections--;
        });
    }

    boolean isFull() {
        return connections > inAll;
    }

    boolean hasTooMany(Caller caller) {
        return caller.connections > perAddress;
    }

    void forgetIdle(long now) {
        byPrefix.values()
                .removeIf(caller -> caller.connections == 0
                        && caller.rooms == 0
                        && caller.guesses.isFull(now)
                        && caller.handshakes.isFull(now));
    }
}
