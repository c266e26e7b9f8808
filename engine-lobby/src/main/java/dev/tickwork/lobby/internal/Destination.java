package dev.tickwork.lobby.internal;

import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.RoomCodes;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;

/**
 * Where a player wants to go, as read from what they typed or pasted: a code, an invitation, a page's link or an address.
 *
 * @param code a room's code, or empty if {@code address} is the room's own
 * @param address the hub's address, which is empty for the usual hub, or else the room's
 */
record Destination(String code, String address) {
    /** Returns a text that leads a friend to a room, whichever hub they use. */
    static String invitation(String hub, String code) {
        return code + "@" + hub;
    }

    /** Returns the part of an address that a player can read. */
    static String withoutKey(String address) {
        int slash = address.indexOf('/');
        return slash < 0 ? address : address.substring(0, slash);
    }

    /** Whatever is neither a link nor an address counts as a code, and the hub says whether it is one. */
    static Destination of(String typed) {
        String text = typed.strip();
        if (text.contains("?")) {
            String room = parameter(text, "room");
            return new Destination(RoomCodes.tidy(room), parameter(text, room.isEmpty() ? "join" : "hub"));
        }
        int at = text.indexOf('@');
        if (at >= 0)
            return new Destination(
                    RoomCodes.tidy(text.substring(0, at)),
                    text.substring(at + 1).strip());
        if (text.contains(":") || text.contains(".")) {
            return new Destination("", text.startsWith("server=") ? text.substring("server=".length()) : text);
        }
        return new Destination(RoomCodes.tidy(text.startsWith("room=") ? text.substring("room=".length()) : text), "");
    }

    private static String parameter(String link, String name) {
        int end = link.indexOf('#', link.indexOf('?'));
        String query = "&" + link.substring(link.indexOf('?') + 1, end < 0 ? link.length() : end) + "&";
        int start = query.indexOf("&" + name + "=");
        if (start < 0) return "";
        String value = query.substring(start + name.length() + 2, query.indexOf('&', start + 1));
        return decode(value);
    }

    @SuppressWarnings("JdkObsolete") // A browser's class library has only this form.
    private static String decode(String value) {
        try {
            return URLDecoder.decode(value, "UTF-8");
        } catch (UnsupportedEncodingException | IllegalArgumentException damaged) {
            return value; // It is refused as an address or a code, like any other slip.
        }
    }

    boolean isEmpty() {
        return code.isEmpty() && address.isEmpty();
    }

    boolean needsUsualHub() {
        return !code.isEmpty() && address.isEmpty();
    }

    MatchOptions options(String usualHub) {
        if (code.isEmpty()) return MatchOptions.join(address);
        return MatchOptions.hub(address.isEmpty() ? usualHub : address).room(code);
    }
}
