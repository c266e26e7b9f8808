package dev.tickwork.match.internal.room;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Arrival;
import dev.tickwork.match.internal.wire.Version2.Inputs;
import dev.tickwork.match.internal.wire.Version2.Post;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.internal.wire.Version2.WantSeats;
import java.util.List;

/** Takes what a member of protocol 2 sends for its seats. Its datagrams may come twice, or out of order. */
final class InputReceiver {
    private final Sequencer room;
    private final Referee referee;

    InputReceiver(Sequencer room, Referee referee) {
        this.room = room;
        this.referee = referee;
    }

    /** Returns false if the message is of another kind. */
    boolean take(Member member, Message message, long arrived) {
        if (message instanceof Inputs inputs) {
            acknowledge(member, inputs);
            stamp(member, inputs, arrived);
            queue(member, inputs.tracks());
        } else if (message instanceof Post post) {
            post(member, post);
        } else if (message instanceof Arrival arrival) {
            introduce(member, arrival);
        } else if (message instanceof WantSeats want) {
            member.seatsWanted = member.join.spectates() ? 0 : want.players();
        } else {
            return false;
        }
        return true;
    }

    private void acknowledge(Member member, Inputs inputs) {
        if (inputs.has() > room.tick()) {
            throw new ProtocolException("it claimed to have tick " + inputs.has() + ", which is in the future");
        }
        Delivery delivery = member.delivery;
        if (!inputs.is(Inputs.NO_STATE)) {
            member.hasState = true;
            delivery.takesTicks = true;
        }
        if (inputs.has() >= delivery.acknowledged) {
            delivery.acknowledged = inputs.has();
            delivery.hasGap = inputs.is(Inputs.HAS_GAP);
        }
    }

    private void stamp(Member member, Inputs inputs, long arrived) {
        Delivery delivery = member.delivery;
        boolean isNewer = delivery.stamp == 0 || (int) (inputs.stamp() - delivery.stamp) > 0;
        if (inputs.stamp() == 0 || !isNewer) {
            return;
        }
        delivery.stamp = inputs.stamp();
        delivery.stampArrived = Math.max(0, arrived);
        // Once play has begun, nobody who was ready can take it back.
        room.members.setReady(member, !inputs.is(Inputs.NOT_READY) || (member.ready && room.hasStarted()));
        member.wantsToStart = inputs.is(Inputs.START);
        if (inputs.pingMillis() > 0) {
            referee.pinged(inputs.pingMillis());
        }
    }

    private void queue(Member member, List<Track> tracks) {
        long known = member.newestInput;
        long seen = 0;
        for (Track track : tracks) {
            Place place = track.seat() < member.keys.length ? room.members.in(track.seat()) : null;
            if (place == null || !place.member.equals(member) || (seen >> track.seat() & 1) != 0) {
                throw new ProtocolException("it sent input for a seat that is not its own");
            }
            seen |= 1L << track.seat();
            List<InputFrame> frames = track.frames();
            int first = 0;
            while (first < frames.size() && frames.get(first).tick() <= known) {
                first++;
            }
            if (first < frames.size() && room.phase() == Phase.PLAYING) {
                room.queue(place, frames.subList(first, frames.size()));
                member.newestInput = Math.max(
                        member.newestInput, frames.get(frames.size() - 1).tick());
            }
        }
    }

    private void post(Member member, Post post) {
        if (post.tick() > room.tick() + room.timing.horizon()) {
            throw new ProtocolException("it sent a message for tick " + post.tick() + ", far in the future");
        }
        charge(placeOf(member, post.player()), post.payload());
        member.posts.add(post);
        if (member.posts.isOverfull(member.places.size())) {
            throw new ProtocolException("it sent more messages than a room queues");
        }
    }

    private void introduce(Member member, Arrival arrival) {
        Place place = placeOf(member, arrival.player());
        if (place.isIntroduced) {
            throw new ProtocolException("it introduced a player twice");
        }
        Payload payload = arrival.payload();
        if (payload != null) {
            charge(place, payload);
        }
        room.members.introduce(place, arrival);
    }

    private void charge(Place place, Payload payload) {
        // By the clock, since the room's tick may stand still while an honest member's does not.
        if (!place.budget.spend((long) room.timing.ticksIn(referee.awake()), payload)) {
            throw new ProtocolException("it sent messages too often");
        }
        String problem = referee.problemWith(payload);
        if (problem != null) {
            throw new ProtocolException("it sent a message that the game cannot read: " + problem);
        }
    }

    private static Place placeOf(Member member, int player) {
        if (player >= member.places.size()) {
            throw new ProtocolException("it sent a message without a seat");
        }
        return member.places.get(player);
    }
}
