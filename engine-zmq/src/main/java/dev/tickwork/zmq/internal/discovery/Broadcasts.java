package dev.tickwork.zmq.internal.discovery;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Finds where to send a packet so that every network that a room listens on hears it. */
public final class Broadcasts {
    /** Longer prefixes leave no room for a broadcast address. */
    private static final int LONGEST_PREFIX = 30;

    private Broadcasts() {}

    /** Returns the general broadcast address, which follows the default route alone, and then each network's own. */
    static List<InetSocketAddress> from(InetAddress bound, int port) {
        Set<String> hosts = new LinkedHashSet<>(List.of("255.255.255.255"));
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                for (InterfaceAddress own : device.getInterfaceAddresses()) {
                    if (own.getAddress() instanceof Inet4Address address
                            && !address.isLoopbackAddress()
                            && (bound.isAnyLocalAddress() || bound.equals(address))
                            && own.getNetworkPrefixLength() <= LONGEST_PREFIX
                            && device.isUp()) {
                        hosts.add(ofNetwork(address, own.getNetworkPrefixLength()));
                    }
                }
            }
        } catch (SocketException e) {
            LoggerFactory.getLogger(Broadcasts.class).debug("The network interfaces cannot be listed", e);
        }
        return hosts.stream().map(host -> new InetSocketAddress(host, port)).toList();
    }

    /** Returns this machine's IPv4 address on a local network, or loopback if it is on none. */
    public static String ownAddress() {
        List<String> addresses = new ArrayList<>();
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (device.isUp() && !device.isLoopback() && !device.isPointToPoint()) {
                    device.inetAddresses()
                            .filter(Inet4Address.class::isInstance)
                            .forEach(own -> addresses.add(own.getHostAddress()));
                }
            }
        } catch (SocketException e) {
            LoggerFactory.getLogger(Broadcasts.class).debug("The network interfaces cannot be listed", e);
        }
        // Home routers give out the first two ranges, whereas 172.x is often a container's bridge.
        return Stream.of("192.168.", "10.", "")
                .flatMap(range -> addresses.stream().filter(address -> address.startsWith(range)))
                .findFirst()
                .orElse("127.0.0.1");
    }

    /** Works the address out, because an interface that was set up by hand often states none. */
    static String ofNetwork(InetAddress address, int prefixLength) {
        int bits = ByteBuffer.wrap(address.getAddress()).getInt() | (-1 >>> prefixLength);
        return (bits >>> 24) + "." + (bits >> 16 & 0xFF) + "." + (bits >> 8 & 0xFF) + "." + (bits & 0xFF);
    }
}
