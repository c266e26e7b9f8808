package dev.tickwork.match.spi;

/** A role of a platform on which a link can lead into a room, as a page's address can. */
@FunctionalInterface
public interface RoomLinks {
    /** Returns a link that opens this game and joins a room. */
    String linkTo(String hub, String code);
}
