package dev.tickwork.zmq.internal;

import dev.tickwork.match.MatchException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.stream.Stream;

/** Reads the addresses that users type. */
public final class Addresses {
    public static final String LOOPBACK = "127.0.0.1";
    public static final int MAX_PORT = 65_535;

    private Addresses() {}

    /** Reads HOST:PORT, where an IPv6 host is in brackets, without looking the host up. */
    public static InetSocketAddress parse(String text) {
        int colon = text.lastIndexOf(':');
        String host = text.substring(0, Math.max(0, colon));
        String port = text.substring(colon + 1);
        if (host.isBlank() || !port.matches("[1-9][0-9]{0,4}") || Integer.parseInt(port) > MAX_PORT) {
            throw new MatchException(
                    MatchException.Reason.BAD_ADDRESS,
                    "--join " + text + ": expected HOST:PORT, such as localhost:7777, with a port from 1 to "
                            + MAX_PORT);
        }
        return InetSocketAddress.createUnresolved(host, Integer.parseInt(port));
    }

    /** Returns an address and a port as {@code --join} takes them. */
    public static String format(String address, int port) {
        return (address.contains(":") ? "[" + address + "]" : address) + ":" + port;
    }

    /** Looks a host up. It prefers IPv4, so that {@code localhost} finds a room on the default address. */
    public static InetAddress resolve(String host) {
        try {
            InetAddress[] all = InetAddress.getAllByName(host.equals("*") ? "0.0.0.0" : host);
            return Stream.of(all)
                    .filter(Inet4Address.class::isInstance)
                    .findFirst()
                    .orElse(all[0]);
        } catch (UnknownHostException e) {
            throw new MatchException(MatchException.Reason.BAD_ADDRESS, host + ": no such host", e);
        }
    }
}
