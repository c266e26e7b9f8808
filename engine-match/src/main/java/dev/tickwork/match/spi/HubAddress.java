package dev.tickwork.match.spi;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.desk.WeeklyCertificate;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a hub or an online server is, and how to trust it. {@code HOST:PORT/KEY} pins its own key, and {@code HOST:PORT}
 * expects a real certificate for that host. The text needs no quoting in a shell or in a URL's query.
 */
public final class HubAddress {
    private static final int KEY_BYTES = 65;
    private static final int UNCOMPRESSED_POINT = 4;
    private static final int MAX_HOST_CHARS = 253;
    private static final int MAX_PORT = 65_535;

    private final String host;
    private final int port;
    private final byte @Nullable [] key;

    /**
     * Makes an address, or throws a {@link MatchException} if a part is out of range.
     *
     * @param key a P-256 public key as an uncompressed point of 65 bytes, or null for a real certificate
     */
    public HubAddress(String host, int port, byte @Nullable [] key) {
        this.host = host.startsWith("[") && host.endsWith("]") ? host.substring(1, host.length() - 1) : host;
        this.port = port;
        this.key = key == null ? null : key.clone();
        if (!isHost(this.host)) {
            throw bad(host, "it has no host's name or IP address");
        }
        if (port < 1 || port > MAX_PORT) {
            throw bad(host + ":" + port, "its port is not from 1 to " + MAX_PORT);
        }
        if (key != null && (key.length != KEY_BYTES || key[0] != UNCOMPRESSED_POINT)) {
            throw bad(host + ":" + port + "/...", "its key is cut short or damaged");
        }
    }

    /** Reads an address, or throws a {@link MatchException} that says what is wrong with it. */
    public static HubAddress parse(String address) {
        String text = address.strip();
        text = text.startsWith("hub=") ? text.substring("hub=".length()) : text;
        int slash = text.indexOf('/');
        String place = slash < 0 ? text : text.substring(0, slash);
        int colon = place.lastIndexOf(':');
        int port;
        try {
            port = Integer.parseInt(colon < 0 ? "" : place.substring(colon + 1));
        } catch (NumberFormatException e) {
            throw bad(text, "it has no port");
        }
        byte[] key;
        try {
            key = slash < 0 ? null : Base64.getUrlDecoder().decode(text.substring(slash + 1));
        } catch (IllegalArgumentException e) {
            throw bad(text, "its key is cut short or damaged");
        }
        return new HubAddress(place.substring(0, colon), port, key);
    }

    private static boolean isHost(String host) {
        for (int i = 0; i < host.length(); i++) {
            char c = host.charAt(i);
            if (c > 'z' || !(Character.isLetterOrDigit(c) || ".-_:".indexOf(c) >= 0)) {
                return false;
            }
        }
        return !host.isEmpty() && host.length() <= MAX_HOST_CHARS;
    }

    private static MatchException bad(String text, String fault) {
        return new MatchException(
                MatchException.Reason.BAD_ADDRESS,
                "\"" + text + "\" is not an address: " + fault + ". Expected HOST:PORT/KEY or HOST:PORT.");
    }

    /** Returns the name or IP address, with no brackets. */
    public String host() {
        return host;
    }

    public int port() {
        return port;
    }

    /** Returns the host and port as a URL has them. It also names the hub in messages. */
    public String authority() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }

    /** Returns the pinned key, or null if the host has a real certificate. */
    public byte @Nullable [] key() {
        return key == null ? null : key.clone();
    }

    /**
     * Returns the DER certificates that the holder of the pinned key may be showing at a time: last week's, this week's
     * and next week's. A browser pins their SHA-256 hashes. With no pinned key there are none.
     */
    public List<byte[]> certificates(long epochSeconds) {
        byte[] point = key;
        if (point == null) {
            return List.of();
        }
        long week = epochSeconds / WeeklyCertificate.WEEK_SECONDS;
        return List.of(
                WeeklyCertificate.of(point, week - 1),
                WeeklyCertificate.of(point, week),
                WeeklyCertificate.of(point, week + 1));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HubAddress && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        String pin =
                key == null ? "" : "/" + Base64.getUrlEncoder().withoutPadding().encodeToString(key);
        return host + ":" + port + pin;
    }
}
