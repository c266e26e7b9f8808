package dev.tickwork.benchmarks.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwork.input.InputFrame;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.spi.Connection;
import dev.tickwork.match.spi.DeskMessage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A player at a hub who runs no game. On the engine's own connection it sends what a real player does, as
 * docs/protocol.md has it: an input each frame, a turn every 0.3 s, a stamp every fourth frame and four checks a second.
 */
final class Bot implements Connection.Listener {
    static final int TICKS_PER_SECOND = 60;
    static final long TICK_NANOS = 1_000_000_000 / TICKS_PER_SECOND;

    private static final String GAME = "Bots";
    private static final int PROTOCOL = 2;
    private static final int RELAY = 2;
    private static final int PLAYING = 1;
    private static final int HAS_GAP = 1;
    private static final int HAS_READING = 4;
    private static final int HAS_STAMP = 8;
    private static final int READING_BYTES = 32;
    private static final int FRAMES_PER_STAMP = 4;
    private static final int TICKS_PER_CHECK = TICKS_PER_SECOND / 4;
    private static final int TICKS_PER_TURN = 18;
    private static final int LEAST_LEAD = 2;
    private static final int MOST_LEAD = 5;

    private final Connection connection;
    private final ByteBuffer out = ByteBuffer.allocate(1024);
    private final InputFrame frame = new InputFrame();
    private final InputFrame previous = new InputFrame();
    private @Nullable String code;
    private @Nullable String failure;
    private int seat = -1;
    private int frames;
    private boolean isPlaying;
    private boolean hasGap;
    private int has;
    private int newestInput;
    private int inputThrough;
    private int checked;
    private long lateTicks;

    /** When tick 0 would have come, going by the quickest tick so far. */
    private long origin = Long.MAX_VALUE;

    /** Joins the room that has a code, or opens one if that is null. */
    Bot(Connection connection, @Nullable String room) {
        this.connection = connection;
        DeskMessage.GameId game = new DeskMessage.GameId(GAME, "", Delays.PLAYERS);
        DeskMessage request =
                room == null ? new DeskMessage.Open(game, "", "", false) : new DeskMessage.Join(room, "", 0);
        connection.send(request.encode());
    }

    @Nullable
    String code() {
        return code;
    }

    /** Returns why it is not playing over QUIC, or null if it is or may yet. */
    @Nullable
    String failure() {
        return failure;
    }

    int ticks() {
        return has;
    }

    /** Counts afresh, since an earlier stall may have set the room's clock back. */
    void forgetLateness() {
        lateTicks = 0;
        origin = Long.MAX_VALUE;
    }

    /** Returns how many ticks came more than a tick's time after they were due. */
    long lateTicks() {
        return lateTicks;
    }

    void frame(long now) {
        connection.poll(this);
        if (seat < 0 || failure != null) return;
        while (checked + TICKS_PER_CHECK <= has) {
            checked += TICKS_PER_CHECK;
            begin('c').putInt(checked).putLong(checked).putLong(0);
            connection.send(written());
        }
        boolean stamps = frames++ % FRAMES_PER_STAMP == 0;
        if (!stamps && !isPlaying) return;
        begin('u')
                .put((byte) ((hasGap ? HAS_GAP : 0) | (stamps ? HAS_STAMP : 0)))
                .putInt(has);
        if (stamps) out.putInt((int) (now / 1000) | 1).putShort((short) 1);
        writeTrack();
        connection.sendDatagram(written());
    }

    private void writeTrack() {
        newestInput = Math.max(has + LEAST_LEAD, Math.min(has + MOST_LEAD, newestInput + 1));
        int first = Math.max(inputThrough, has) + 1;
        if (!isPlaying || first > newestInput) {
            out.put((byte) 0);
            return;
        }
        out.put((byte) 1).put((byte) seat).put((byte) (newestInput - first + 1)).putInt(first);
        previous.clear();
        previous.setPresent(false);
        previous.setTick(first - 1L);
        for (int tick = first; tick <= newestInput; tick++) {
            frame.clear();
            frame.setTick(tick);
            frame.setPresent(true);
            frame.set((tick + 5 * seat) / TICKS_PER_TURN % 4, 1);
            frame.write(out, previous);
            previous.copyFrom(frame);
        }
    }

    @Override
    public void received(byte[] message, long ageNanos) {
        ByteBuffer in = ByteBuffer.wrap(message);
        if (code == null) {
            answered(DeskMessage.decode(message));
            return;
        }
        switch (in.get()) {
            case 'U' -> update(in, System.nanoTime() - ageNanos);
            case 'R' -> join();
            case 'V' -> {
                seat = message[message.length - 1];
                text(begin('e').put((byte) 0), "").putShort((short) 0);
                connection.send(written());
            }
            case 'P', 'S' -> {}
            default -> failure = "The hub sent " + new String(message, UTF_8).replaceAll("\\p{Cntrl}", " ");
        }
    }

    private void answered(DeskMessage answer) {
        if (!(answer instanceof DeskMessage.Admitted admitted)) {
            failure = "The hub answered " + answer;
            return;
        }
        code = admitted.code();
        if (!connection.hasDatagrams()) failure = "A player fell back to TCP";
        if (admitted.isOpener()) describe();
        begin('a').putShort((short) PROTOCOL);
        connection.send(written());
    }

    private void describe() {
        text(text(begin('R').putLong(1).put((byte) RELAY), GAME), "").putShort((short) TICKS_PER_SECOND);
        out.putLong(0).putInt(0); // No build and no lag.
        out.putLong(0).put((byte) Delays.PLAYERS).putInt(0); // A seed and the seats, with no options and no assets.
        byte[] room = written();
        begin('o').put((byte) 1).putInt(Byte.BYTES + Long.BYTES + Integer.BYTES + room.length);
        out.put((byte) Delays.PLAYERS).putLong(0).putInt(room.length).put(room);
        connection.send(written());
    }

    private void join() {
        text(text(begin('j').putShort((short) PROTOCOL), GAME), "");
        out.put((byte) 0).put((byte) 1); // To the hub, it is a player who simulates.
        out.putLong(0).putLong(0).putShort((short) 0).putInt(0); // No room id, token, peer port or lag.
        out.put((byte) 1).putLong(0);
        connection.send(written());
    }

    private void update(ByteBuffer in, long arrived) {
        int flags = in.get();
        isPlaying |= (flags & 3) == PLAYING;
        inputThrough = Math.max(inputThrough, in.getInt());
        if ((flags & HAS_READING) != 0) in.position(in.position() + READING_BYTES);
        int count = in.getShort();
        if (count == 0) return;
        int first = in.getInt();
        hasGap = first > has + 1;
        while (!hasGap && has < first + count - 1) {
            long sinceOrigin = ++has * 1_000_000_000L / TICKS_PER_SECOND;
            origin = Math.min(origin, arrived - sinceOrigin);
            if (arrived - sinceOrigin - origin > TICK_NANOS) lateTicks++;
        }
    }

    @Override
    public void closed(MatchException.Reason reason) {
        if (failure == null) failure = "A connection closed: " + reason;
    }

    private ByteBuffer begin(char type) {
        return out.clear().put((byte) type);
    }

    private static ByteBuffer text(ByteBuffer to, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return to.putShort((short) bytes.length).put(bytes);
    }

    private byte[] written() {
        return Arrays.copyOf(out.array(), out.position());
    }
}
