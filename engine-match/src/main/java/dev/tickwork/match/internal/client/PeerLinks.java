package dev.tickwork.match.internal.client;

import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message.Hint;
import dev.tickwork.match.internal.wire.Message.Player;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.spi.Mesh;
import dev.tickwork.match.spi.Transport.Link;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A peer's links to the other peers. What comes over them is shown at once, but only the host's word is final, so a
 * link that fails or a peer that lies costs some prediction and nothing else.
 */
final class PeerLinks {
    private static final long REDIAL = Timing.SECONDS;

    /** A newcomer may know its key before the list of players brings it here, but not for this long. */
    private static final long UNKNOWN_KEY_LIMIT = 3 * Timing.SECONDS;

    private final Session session;
    private final Predictor predictor;
    private final Map<Long, Peer> byKey = new LinkedHashMap<>();
    private final Map<Link, Long> strangers = new HashMap<>();

    private static final class Peer {
        final Player player;

        @Nullable
        Link link;

        long dialledAt = Timing.NEVER;
        long newest;

        Peer(Player player) {
            this.player = player;
        }
    }

    PeerLinks(Session session, Predictor predictor) {
        this.session = session;
        this.predictor = predictor;
    }

    void update(List<Player> players) {
        byKey.values().removeIf(peer -> {
            boolean gone = players.stream().noneMatch(player -> player.key() == peer.player.key());
            if (gone) {
                predictor.forget(peer.player.seat());
                hangUp(peer);
            }
            return gone;
        });
        for (Player player : players) {
            if (player.key() != 0) {
                byKey.putIfAbsent(player.key(), new Peer(player));
            }
        }
    }

    /** Sends the new frames of this machine's first seat, or with none just shows that it is there. */
    void send(List<List<InputFrame>> runs) {
        dropStrangers();
        for (Peer peer : byKey.values()) {
            Player player = peer.player;
            if (peer.link == null
                    && player.port() != 0
                    && session.awake() - peer.dialledAt > REDIAL
                    && session.transport instanceof Mesh mesh) {
                peer.dialledAt = session.awake();
                peer.link = mesh.dialPeer(
                        player.address(),
                        player.port(),
                        session.preferences.lag().beyond(player.lag()));
            }
            for (int i = 0; peer.link != null && i < Math.max(1, runs.size()); i++) {
                List<InputFrame> frames = runs.isEmpty() ? List.of() : runs.get(i);
                session.transport.send(peer.link, Encoder.encode(new Hint(player.key(), frames)));
            }
        }
    }

    private void dropStrangers() {
        if (strangers.isEmpty()) {
            return;
        }
        for (Map.Entry<Link, Long> stranger : Map.copyOf(strangers).entrySet()) {
            if (session.awake() - stranger.getValue() > UNKNOWN_KEY_LIMIT) {
                session.transport.drop(stranger.getKey());
                closed(stranger.getKey());
            }
        }
    }

    void received(Link link, byte[] bytes) {
        try {
            if (!(Decoder.request(bytes) instanceof Hint hint)) {
                throw new ProtocolException("it sent a peer something other than input");
            }
            Peer peer = byKey.get(hint.key());
            if (peer != null) {
                hear(peer, link, hint.frames());
            } else {
                strangers.putIfAbsent(link, session.awake());
            }
        } catch (ProtocolException e) {
            LoggerFactory.getLogger(PeerLinks.class).debug("{} was dropped because {}", link.address(), e.reason());
            session.transport.drop(link);
            closed(link);
        }
    }

    private void hear(Peer peer, Link link, List<InputFrame> frames) {
        strangers.remove(link);
        if (!link.equals(peer.link)) {
            hangUp(peer);
            peer.link = link;
        }
        if (!frames.isEmpty()) {
            if (frames.get(0).tick() <= peer.newest) {
                throw new ProtocolException("it repeated its input");
            }
            peer.newest = frames.get(frames.size() - 1).tick();
            predictor.hear(peer.player.seat(), frames);
        }
    }

    void closed(Link link) {
        strangers.remove(link);
        for (Peer peer : byKey.values()) {
            if (link.equals(peer.link)) {
                peer.link = null;
            }
        }
    }

    private void hangUp(Peer peer) {
        if (peer.link != null) {
            session.transport.drop(peer.link);
            peer.link = null;
        }
    }
}
