package dev.tickwork.match.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Config;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.wire.Message.Ack;
import dev.tickwork.match.internal.wire.Message.Ask;
import dev.tickwork.match.internal.wire.Message.Bye;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Hint;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Leave;
import dev.tickwork.match.internal.wire.Message.OtherVersion;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.Player;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Message.Ticks;
import dev.tickwork.match.internal.wire.Message.Welcome;
import dev.tickwork.match.internal.wire.Version2.Admitted;
import dev.tickwork.match.internal.wire.Version2.Arrival;
import dev.tickwork.match.internal.wire.Version2.Check;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.internal.wire.Version2.Give;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Inputs;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.match.internal.wire.Version2.Opening;
import dev.tickwork.match.internal.wire.Version2.Piece;
import dev.tickwork.match.internal.wire.Version2.Post;
import dev.tickwork.match.internal.wire.Version2.Reading;
import dev.tickwork.match.internal.wire.Version2.Seats;
import dev.tickwork.match.internal.wire.Version2.Strayed;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.internal.wire.Version2.Update;
import dev.tickwork.match.internal.wire.Version2.WantSeats;
import dev.tickwork.match.internal.wire.Version2.WantState;
import dev.tickwork.match.spi.Lag;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

public class WireTest {
    private static InputFrame frame(long tick, int action) {
        InputFrame frame = new InputFrame();
        frame.setTick(tick);
        frame.setPresent(true);
        frame.set(action, 1);
        frame.set(40, 0.5f);
        frame.setPointer(action, -3);
        return frame;
    }

    public static List<Message> requests() {
        return Stream.concat(requestsOfVersion1().stream(), requestsOfVersion2().stream())
                .toList();
    }

    static List<Message> replies() {
        return Stream.concat(repliesOfVersion1().stream(), repliesOfVersion2().stream())
                .toList();
    }

    private static List<Message> requestsOfVersion1() {
        List<InputFrame> frames = List.of(frame(7, 0), frame(8, 1));
        return List.of(
                new Ask(1),
                new OtherVersion(9),
                new Join(1, "Maze", "Zoë", true, true, 1, 2, 3, new Lag(4, 5), 1, 0),
                new Input(3, 4, 5, 6, frames),
                new Desync(9, true, "game.x"),
                new Leave(),
                new Hint(-1, frames));
    }

    private static List<Message> repliesOfVersion1() {
        Ticks ticks = new Ticks(
                List.of(
                        new Settled(5, -2, List.of(frame(5, 0), frame(5, 1))),
                        new Settled(6, 3, List.of(frame(6, 0), frame(6, 2)))),
                0,
                List.of(frame(9, 3)));
        PlayerList playerList = new PlayerList(2, 1, List.of(new Player(1, "Ann", true, 8, "127.0.0.1", 9, Lag.NONE)));
        State state = Snapshots.keyframe(5, Arena.game().simulate(1).toBytes());
        Room room = new Room(
                1,
                Kind.HOST,
                "Maze",
                "1",
                60,
                2,
                Lag.NONE,
                Config.of(3, 4, Map.of("--map", "/a.txt")),
                Map.of("/a.txt", 5L));
        return List.of(
                room,
                new Welcome(1, 2, 3, 4, 5),
                new Refused("No"),
                new Bye(),
                ticks,
                state,
                new Ack(1, 2, 3, -4, Phase.ENDED, 5, 6, List.of(playerList, ticks, state, new End(1, 2, "x", "Ann"))));
    }

    static List<Message> requestsOfVersion2() {
        Payload payload = Payload.of(new byte[] {1, 2, 3});
        List<Track> tracks = List.of(
                new Track(1, List.of(frame(7, 0), frame(8, 1), frame(12, 1))), new Track(3, List.of(frame(12, 2))));
        return List.of(
                new Ask(2),
                Version2Encoder.pieces(new Opening(2, -7, relay())).get(0),
                new Join(2, "Maze", "Zoë", false, true, 1, 2, 3, new Lag(4, 5), 2, 6),
                new WantSeats(3),
                new Arrival(1, "Zoë", payload),
                new Arrival(0, "", null),
                new Inputs(Inputs.HAS_GAP | Inputs.NO_STATE, 6, 5, 4, tracks),
                new Inputs(Inputs.NOT_READY, 0, 0, 0, List.of()),
                new Post(1, 9, payload),
                new Check(15, -2, 4),
                new WantState(30, true),
                new Offer(1, 30, -3, true, 400),
                new Piece(1, true, new byte[] {4, 5}),
                new Got(1, 7000),
                new Desync(9, true, "game.x"),
                new Leave(),
                new Hint(-1, List.of(frame(7, 0))));
    }

    static List<Message> repliesOfVersion2() {
        InputFrame speaking = frame(6, 2);
        speaking.setPayload(Payload.of(new byte[] {1, 2, 3}));
        List<InputFrame> first = List.of(frame(5, 0), frame(5, 1));
        List<Settled> ticks = List.of(new Settled(5, -2, first), new Settled(6, 3, List.of(frame(6, 0), speaking)));
        return List.of(
                relay(),
                new Admitted(1, 2, 3, 4, List.of(2, 0)),
                new Declined(Reason.NAME_TAKEN, "No"),
                new Seats(List.of(2, 0, 1)),
                new Update(
                        Phase.PLAYING,
                        9,
                        new Reading(1, 2, 3, -4, 6, 5),
                        true,
                        ticks,
                        List.of(new Track(0, List.of(frame(9, 3))))),
                new Update(Phase.ENDED, 9, null, false, List.of(new Settled(5, 0, first)), List.of()),
                new Update(Phase.LOBBY, 0, null, false, List.of(), List.of()),
                new PlayerList(2, 1, List.of(new Player(1, "Ann", true, 8, "127.0.0.1", 9, Lag.NONE))),
                new Strayed(15, true),
                new Give(1, 16, -5),
                new Offer(1, 30, -3, false, 400),
                new Piece(1, true, new byte[] {4, 5}),
                new Got(1, 0),
                new End(1, 2, "x", "Ann and Bob"),
                new Refused("No"),
                new Bye());
    }

    private static Room relay() {
        return new Room(
                1, Kind.RELAY, "Maze", "1", 60, 2, Lag.NONE, Config.of(3, 4, Map.of("--map", "a")), Map.of("a", 5L));
    }

    /** What a fuzzer calls. Whatever is accepted must be written and read again unchanged. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        for (Function<byte[], Message> decoder : List.<Function<byte[], Message>>of(Decoder::request, Decoder::reply)) {
            Message message;
            try {
                message = decoder.apply(bytes);
                if (message instanceof State state) {
                    Snapshots.unpack(state, bytes);
                }
            } catch (ProtocolException expected) {
                continue;
            }
            byte[] written = Encoder.encode(message);
            if (!Arrays.equals(written, Encoder.encode(decoder.apply(written)))) {
                throw new AssertionError("Changed on the way: " + message);
            }
        }
    }

    @Test
    void everyMessageComesBackAsItWasWritten() {
        requests()
                .forEach(message -> assertThat(Decoder.request(Encoder.encode(message)))
                        .usingRecursiveComparison()
                        .isEqualTo(message));
        replies()
                .forEach(message -> assertThat(Decoder.reply(Encoder.encode(message)))
                        .usingRecursiveComparison()
                        .isEqualTo(message));
    }

    @Test
    void exampleInTheSpecificationIsAnInputThatHoldsActionOne() {
        Input input = (Input) Decoder.request(
                HexFormat.ofDelimiter(" ").parseHex("69 00 00 00 00 00 00 00 00 00 00 00 01 00 00 00 00 09 02"));
        assertThat(input.frames())
                .singleElement()
                .extracting(InputFrame::tick, InputFrame::actions)
                .containsExactly(0L, 2L);
    }

    @Test
    void everyShortenedOrLengthenedReplyIsRefused() {
        for (Message message : replies()) {
            byte[] bytes = Encoder.encode(message);
            for (int length = 0; length <= bytes.length + 1; length++) {
                byte[] resized = Arrays.copyOf(bytes, length);
                if (length != bytes.length) {
                    assertThatThrownBy(() -> Decoder.reply(resized)).isInstanceOf(ProtocolException.class);
                }
            }
        }
    }

    @Test
    void mutatedMessagesAreReadOrRefusedAndNothingElse() {
        SplittableRandom random = new SplittableRandom(1);
        List<byte[]> seeds = Stream.concat(requests().stream(), replies().stream())
                .map(Encoder::encode)
                .toList();
        for (int i = 0; i < 20_000; i++) {
            byte[] bytes = seeds.get(i % seeds.size()).clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                bytes[random.nextInt(Math.min(bytes.length, 160))] =
                        (byte) (random.nextBoolean() ? random.nextInt() : -random.nextInt(2));
            }
            fuzzerTestOneInput(bytes);
        }
    }

    @Test
    void textCannotSteerATerminal() {
        Refused refused = (Refused) Decoder.reply(Encoder.encode(new Refused("a\033[2J\nb")));
        assertThat(refused.reason()).isEqualTo("a?[2J?b");
    }

    @Test
    void deltaOfALargeStateIsSmallEvenWhereAFieldGrew() {
        byte[] base = new byte[100_000];
        new Random(1).nextBytes(base);
        byte[] state = new byte[base.length + 7];
        System.arraycopy(base, 0, state, 0, 1000);
        System.arraycopy(base, 1000, state, 1007, base.length - 1000);
        state[70_000]++;
        State delta = Snapshots.delta(2, state, 1, base);
        assertThat(delta.packed().length).isLessThan(2000);
        assertThat(Snapshots.unpack(delta, base)).isEqualTo(state);
        assertThat(Snapshots.unpack(Snapshots.keyframe(2, state))).isEqualTo(state);
    }
}
