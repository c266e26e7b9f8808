package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Chat.Progress;
import dev.tickwork.core.Chat.Say;
import dev.tickwork.core.Chat.Score;
import dev.tickwork.core.spi.Envelope;
import dev.tickwork.core.spi.History;
import dev.tickwork.input.Payload;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Messages, names and profiles, as a step sees them. */
class MessagesTest {
    private final Simulation game = Chat.game().simulate(1);

    private List<String> lines() {
        return game.scene(Chat.class).lines;
    }

    @Test
    void messagesArriveOnceEachAndInOrder() {
        game.withSyncTest()
                .pilot(0)
                .introduce("Ann")
                .send(new Say("a"))
                .send(new Say("a"))
                .send(new Say("é😀"));
        game.step(9);
        assertThat(lines()).containsExactly("1 Ann joins with 0", "2 Ann: a", "3 Ann: a", "4 Ann: é😀");
    }

    @Test
    void aNameOutlastsItsPlayerUntilAnotherTakesTheSeat() {
        game.withSyncTest().step();
        game.pilot(1).introduce(" Bo\nb\u202e ", new Progress(40, List.of()));
        game.step();
        game.input(1).setPresent(false);
        game.step();
        game.pilot(1);
        game.step();
        assertThat(lines())
                .containsExactly(
                        "1 Player 1 joins with 0", "2 Bob joins with 40", "3 Bob leaves", "4 Player 2 joins with 0");
    }

    @Test
    void aStoredProfileIsStateAndAChangeOfNameKeepsIt() {
        game.withSyncTest()
                .pilot(0)
                .introduce("Ann", Chat.FRESH)
                .send(new Score(5))
                .introduce("Anna");
        game.step(3);
        Simulation copy = game.copy();
        assertThat(copy.seatName(0)).isEqualTo("Anna");
        assertThat(copy.profile(0, Progress.class)).isEqualTo(new Progress(5, List.of("scored 5")));
        long hash = copy.hash();
        assertThat(copy.profile(1, Progress.class)).isEqualTo(Chat.FRESH);
        assertThat(copy.hash()).isEqualTo(hash);
    }

    @Test
    void aRollbackRepeatsMessagesAndArrivalsOnTheirTicks() {
        History history = new History(game, 20, 4, Simulation::step);
        game.pilot(0).introduce("Ann", Chat.FRESH).send(new Say("hi")).send(new Score(3));
        for (int i = 0; i < 10; i++) {
            game.step();
            history.record();
        }
        long hash = game.hash();
        history.resimulateFrom(1);
        assertThat(game.hash()).isEqualTo(hash);
        assertThat(lines()).containsExactly("1 Ann joins with 0", "2 Ann: hi");
    }

    @Test
    void theAutopilotSendsToo() {
        game.pilot(0).introduce("Bot");
        game.autoplay(9);
        assertThat(lines()).containsExactly("1 Bot joins with 0", "2 Bot: one", "3 Bot: two");
        assertThat(game.profile(0, Progress.class).best()).isEqualTo(77);
    }

    record Card(int index) {}

    record Hand(Set<String> cards) {}

    static final class Dealer implements Game {
        int sum;

        @Override
        public void step(Tick tick) {
            if (tick.seat(0).message() instanceof Card card) sum += card.index();
            if (tick.seat(0).message() instanceof Hand hand) {
                sum += hand.cards().size();
                hand.cards().clear();
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private static Simulation dealer() {
        return Tickwork.game("Dealer", Dealer::new)
                .messages(Card.class, Hand.class)
                .simulate(1);
    }

    @Test
    void aRepeatedMessageMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Simulation dealer = dealer();
        Card two = new Card(2);
        Card five = new Card(5);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 10; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            dealer.pilot(0).send(two).send(five);
            dealer.step(2);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
        assertThat(dealer.scene(Dealer.class).sum).isEqualTo(70);
    }

    @Test
    void aRepeatedMessageThatCanChangeIsCopiedEachTime() {
        Simulation dealer = dealer();
        Hand hand = new Hand(new LinkedHashSet<>(List.of("ace")));
        dealer.pilot(0).send(hand).send(hand);
        hand.cards().add("king");
        dealer.pilot(0).send(hand);
        dealer.step(3);
        assertThat(dealer.scene(Dealer.class).sum).isEqualTo(4);
    }

    record Unlisted() {}

    @Test
    void unknownOversizedAndTooFrequentMessagesAreRefusedWhereTheyAreSent() {
        Pilot pilot = game.pilot(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pilot.send(new Unlisted()))
                .withMessageContaining("Add messages(Unlisted.class)");
        pilot.send(new Say("x".repeat(4086)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pilot.send(new Say("x".repeat(4087))))
                .withMessage("Say: takes 4097 bytes, and the limit for a message is 4096");
        assertThatIllegalStateException()
                .isThrownBy(() -> {
                    for (int i = 0; i < 200; i++) pilot.send(new Say("again"));
                })
                .withMessageContaining("too many messages");
    }

    @Test
    void aConstructorThatThrowsOnAStrangersValuesOnlyLosesTheMessage() {
        Payload negative = new Envelope(false, "Score", new byte[] {6, 1, 2, 1}).toPayload();
        assertThat(game.problemWith(negative)).contains("a score is never negative");
        Simulation quiet = game.copy();
        game.input(0).setPayload(negative);
        game.step();
        quiet.step();
        assertThat(game.hash()).isEqualTo(quiet.hash());
    }

    @Test
    void aStrangersFullProfileIsLeftAsItIsAndThePlayGoesOn() {
        Progress full = new Progress(1, List.of("x".repeat(3875)));
        game.pilot(0).introduce("Eve", full).send(new Score(9));
        game.step(2);
        assertThat(lines()).endsWith("not stored");
        assertThat(game.profile(0, Progress.class)).isEqualTo(full);
    }

    @Test
    void alteredPayloadsNeverThrowAndThoseWithAProblemChangeNothing() {
        Random random = new Random(3);
        Simulation source = game.copy();
        Simulation checked = game.copy();
        int sound = 0;
        for (int i = 0; i < 3000; i++) {
            switch (i % 3) {
                case 0 -> source.pilot(0).send(new Say("hello"));
                case 1 -> source.pilot(0).send(new Score(i));
                default -> source.pilot(0).introduce("Zoë", new Progress(i, List.of("first")));
            }
            byte[] bytes = source.input(0).payload().toBytes();
            source.input(0).setPayload(null);
            if (i % 5 == 0) bytes = Arrays.copyOf(bytes, 1 + random.nextInt(bytes.length + 2));
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            Payload altered = Payload.of(bytes);
            game.input(0).setPayload(altered);
            if (checked.problemWith(altered) == null) {
                checked.input(0).setPayload(altered);
                sound++;
            }
            game.step();
            checked.step();
        }
        assertThat(sound).isBetween(300, 2000);
        assertThat(game.copy().hash()).isEqualTo(checked.hash());
    }

    @Test
    void aGameThatAsksForNothingKeepsItsHashWhateverItIsSent() {
        Simulation plain = Walker.game().simulate(1);
        Simulation sentTo = Walker.game().simulate(1);
        sentTo.pilot(0).introduce("Ann");
        plain.step();
        sentTo.step();
        assertThat(sentTo.hash()).isEqualTo(plain.hash());
        assertThat(plain.usesPayloads()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> plain.seatName(0)).withMessageContaining("Add names()");
    }

    @Test
    void aTickWithNoMessageMakesNoGarbage() {
        Simulation reader =
                Tickwork.game("Reader", Reader::new).profile(Chat.FRESH).simulate(1);
        reader.step(3000);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        reader.step(5000);
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 5000).isZero();
    }

    static final class Reader implements Game {
        int sum;

        @Override
        public void step(Tick tick) {
            Seat seat = tick.seat(0);
            sum += seat.name().length() + seat.profile(Progress.class).best() + (seat.message() == null ? 0 : 1);
        }

        @Override
        public void draw(Canvas canvas) {}
    }
}
