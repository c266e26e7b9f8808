package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Payload;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message.Ack;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Ticks;
import dev.tickwork.match.internal.wire.Version2.Post;
import dev.tickwork.match.spi.Lag;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MessagesTest {
    record Say(int number, String text) {}

    static final class Chat implements Game {
        final List<Integer> heard = new ArrayList<>();
        final List<String> joined = new ArrayList<>();
        int letters;

        @Override
        public void step(Tick tick) {
            for (int i = 0; i < tick.seats(); i++) {
                Seat seat = tick.seat(i);
                if (seat.joined()) {
                    joined.add(seat.name());
                }
                if (seat.message() instanceof Say say) {
                    heard.add(say.number());
                    letters += say.text().length();
                }
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private static SimulatedMatch match(SimulatedMatch.Mode mode, long seed) {
        return new SimulatedMatch(
                () -> Tickwork.game("Arena", Chat::new)
                        .seats(4)
                        .messages(Say.class)
                        .names(),
                mode,
                seed,
                1,
                Long.MAX_VALUE,
                30);
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void everyMessageArrivesOnceAndInOrderThroughLossStallsAndLostConnections(SimulatedMatch.Mode mode) {
        sendMessages(mode, 2, 2);
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    @Tag("slow")
    void messagesArriveOnceUnderMoreSeeds(SimulatedMatch.Mode mode) {
        sendMessages(mode, 0, Integer.getInteger("fuzz.rounds", 2) - 1);
    }

    private void sendMessages(SimulatedMatch.Mode mode, int first, int last) {
        for (int seed = first; seed <= last; seed++) {
            SimulatedMatch match = match(mode, seed);
            SplittableRandom random = match.network.random;
            match.network.hasDatagrams = seed % 3 != 0;
            match.network.loss = 0.05;
            Machine ann = match.join("Ann", 20 + random.nextInt(200));
            Machine bob = match.join("Bob", 50);
            match.run(4);
            List<Integer> sent = new ArrayList<>();
            int letters = 0;
            for (int i = 0; i < 40; i++) {
                String text = "x".repeat(random.nextInt(5) == 0 ? 4000 : random.nextInt(50));
                if (ann.engine.view().send(new Say(i, text))) {
                    sent.add(i);
                    letters += text.length();
                }
                match.run(random.nextDouble(0.2));
                if (i % 8 == 3) {
                    ann.node.cut();
                } else if (i == 20) {
                    // Longer than the room keeps ticks for, so that Ann never sees the last of her messages there.
                    match.freeze(ann, 17);
                    match.run(17);
                } else if (i % 8 == 6) {
                    match.roomNode.heldBack.add(ann.node);
                    match.run(0.5);
                    match.roomNode.heldBack.clear();
                }
            }
            match.run(8);
            assertThat(sent).hasSizeGreaterThan(30);
            for (Machine machine : List.of(match.room, ann, bob)) {
                Chat chat = machine.session.confirmed().scene(Chat.class);
                assertThat(machine.failure).isNull();
                assertThat(chat.heard).as("seed %d", seed).isEqualTo(sent);
                assertThat(chat.letters).isEqualTo(letters);
                assertThat(chat.joined.stream()
                                .filter(name -> !name.equals("Ann"))
                                .toList())
                        .as("Ann has her name each time that she comes back")
                        .contains("Bob")
                        .hasSize(mode == SimulatedMatch.Mode.SERVER ? 1 : 2);
            }
        }
    }

    @Test
    void ownMessageShowsAtOnceAndCountsOnThatTick() {
        SimulatedMatch match = match(SimulatedMatch.Mode.SERVER, 1);
        match.network.hasDatagrams = true;
        Machine ann = match.join("Ann", 150);
        match.run(3);
        ann.engine.view().send(new Say(1, "hi"));
        match.run(0.05);
        assertThat(ann.engine.simulation().scene(Chat.class).heard).containsExactly(1);
        assertThat(ann.session.confirmed().scene(Chat.class).heard).isEmpty();
        long rollbacks = ann.session.rollbacks();
        match.run(1);
        assertThat(ann.session.confirmed().scene(Chat.class).heard).containsExactly(1);
        assertThat(ann.session.rollbacks()).isEqualTo(rollbacks);
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void senderOfAMessageThatTheGameLacksIsDropped(SimulatedMatch.Mode mode) {
        SimulatedMatch match = match(mode, 1);
        Machine ann = match.seat("Ann", 30);
        Machine eve = match.seat("Eve", 30);
        match.run(2);
        eve.node.forger = bytes -> Decoder.request(bytes) instanceof Post post
                ? Encoder.encode(new Post(0, post.tick(), Payload.of(new byte[] {1, 2, 3})))
                : bytes;
        ann.engine.view().send(new Say(1, "hi"));
        eve.engine.view().send(new Say(2, "hi"));
        match.run(1);
        assertThat(eve.failure).hasMessageContaining("a message that the game cannot read");
        assertThat(ann.failure).isNull();
        assertThat(ann.session.confirmed().scene(Chat.class).heard).containsExactly(1);
    }

    @Test
    void protocol1IsRefusedOnlyToAMachineThatRunsTheGame() {
        SimulatedMatch match = match(SimulatedMatch.Mode.SERVER, 1);
        match.version = 1;
        Machine old = match.join("", 0);
        SimulatedNetwork.Side bot = match.stranger();
        bot.transmit(Encoder.encode(new Join(1, "Arena", "", false, false, 0, 0, 0, Lag.NONE, 1, 0)));
        match.version = 2;
        match.join("Ann", 0);
        match.run(1.5);
        assertThat(old.failure).hasMessageContaining("This game sends messages, which need protocol version 2");
        bot.transmit(Encoder.encode(new Input(Input.WANTS_TICKS, 1, 0, 0, List.of())));
        match.run(0.1);
        assertThat(((Ack) TrustTest.lastReply(bot)).parts())
                .as("ticks that it can read, without Ann's arrival")
                .last()
                .isInstanceOf(Ticks.class);
    }
}
