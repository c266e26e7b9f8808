package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.spi.Transport;
import org.zeromq.SocketType;

/** What a socket is for, and so how much the other end of a connection may send it. */
enum Role {
    /** A room's or a peer's port. Two frames are right; a sender of a few more is told what is wrong. */
    LISTENER(SocketType.ROUTER, Transport.MAX_REQUEST_BYTES, 4, 128),

    /** A room's feed. To subscribers it is a PUB, and they have nothing to say but a few short topics. */
    PUBLISHER(SocketType.XPUB, 512, 1, 128),

    TO_ROOM(SocketType.DEALER, Transport.MAX_REPLY_BYTES, 2, 1024),
    TO_FEED(SocketType.SUB, Transport.MAX_REPLY_BYTES, 1, 1024),
    TO_PEER(SocketType.DEALER, Transport.MAX_REQUEST_BYTES, 2, 128);

    final SocketType type;
    final int maxFrameBytes;
    final int maxFrames;

    /** With this many of its messages unread, a connection is not read, and TCP holds the sender back. */
    final int maxUnread;

    Role(SocketType type, int maxFrameBytes, int maxFrames, int maxUnread) {
        this.type = type;
        this.maxFrameBytes = maxFrameBytes;
        this.maxFrames = maxFrames;
        this.maxUnread = maxUnread;
    }

    boolean listens() {
        return this == LISTENER || this == PUBLISHER;
    }
}
