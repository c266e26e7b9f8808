package dev.tickwork.match.internal.client;

import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Version2;
import dev.tickwork.match.internal.wire.Version2.Inputs;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.spi.Sender;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** This machine's frames that the room may not have. Every message starts with the oldest, so the room sees no gaps. */
final class InputOutbox {
    private final Map<Integer, ArrayDeque<InputFrame>> bySeat = new LinkedHashMap<>();

    void add(List<Track> tracks) {
        for (Track track : tracks) {
            bySeat.computeIfAbsent(track.seat(), seat -> new ArrayDeque<>()).addAll(track.frames());
        }
    }

    void acknowledged(long through) {
        for (ArrayDeque<InputFrame> frames : bySeat.values()) {
            while (!frames.isEmpty() && frames.getFirst().tick() <= through) {
                frames.removeFirst();
            }
        }
    }

    void clear() {
        bySeat.clear();
    }

    /** Sends {@code head} with as many frames as a datagram holds. Where nothing is lost, all of them go, and only once. */
    void send(Inputs head, boolean mayBeLost, Consumer<byte[]> to) {
        do {
            long first = oldest();
            int span = Version2.MAX_TRACK_FRAMES;
            byte[] message = encode(head, first, span);
            while (message.length > Sender.MAX_DATAGRAM_BYTES) {
                span = span * 2 / 3;
                message = encode(head, first, span);
            }
            to.accept(message);
            if (mayBeLost || first == Long.MAX_VALUE) {
                return;
            }
            acknowledged(first + span - 1);
        } while (oldest() != Long.MAX_VALUE);
    }

    private long oldest() {
        long oldest = Long.MAX_VALUE;
        for (ArrayDeque<InputFrame> frames : bySeat.values()) {
            oldest = frames.isEmpty()
                    ? oldest
                    : Math.min(oldest, frames.getFirst().tick());
        }
        return oldest;
    }

    private byte[] encode(Inputs head, long first, int span) {
        List<Track> tracks = new ArrayList<>();
        bySeat.forEach((seat, frames) -> {
            List<InputFrame> within = new ArrayList<>(frames);
            within.removeIf(frame -> frame.tick() - first >= span);
            if (!within.isEmpty()) {
                tracks.add(new Track(seat, within));
            }
        });
        return Encoder.encode(new Inputs(head.flags(), head.has(), head.stamp(), head.pingMillis(), tracks));
    }
}
