package dev.tickwork.core.internal.messages;

import dev.tickwork.core.Config;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.input.PayloadBudget;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Takes the messages, names and profiles of this machine's players to the game, and keeps what comes back. */
public final class LocalMail
        implements Mailroom, RunListener, TickListener, FrameListener, EffectReceiver, AutoCloseable {
    /** A step may store a profile on every tick, and a write waits for the disk. */
    private static final float SECONDS_BETWEEN_WRITES = 1;

    private static final int UNKNOWN = -1;

    private final Wiring wiring;
    private final BooleanSupplier isPractice;
    private final @Nullable StoredPlayer[] stored = new StoredPlayer[Config.MAX_SEATS];
    private final @Nullable StoredPlayer[] practising = new StoredPlayer[Config.MAX_SEATS];
    private final @Nullable Sender[] senders = new Sender[Config.MAX_SEATS];
    private final int[] playerAt = new int[Config.MAX_SEATS];
    private Definition game;
    private @Nullable Vocabulary vocabulary;
    private @Nullable Simulation simulation;
    private float secondsToWrite;

    /** The seats, one bit each, whose name and profile in the state may be older than this machine's. */
    private long staleSeats;

    /** A playback's state grew from someone else's profile, even after a player takes it over. */
    private boolean wasPlayback;

    /** What one player has sent in this run. */
    private static final class Sender {
        final Outbox outbox = new Outbox();
        final Set<Integer> origins = new HashSet<>();
        final PayloadBudget budget;

        /** The latest change of name that no tick has had. */
        @Nullable
        Payload renaming;

        boolean warned;

        Sender(int ticksPerSecond) {
            budget = PayloadBudget.forSender(ticksPerSecond);
        }
    }

    /** {@code isPractice} says whether no player is playing, so that the real profiles must be neither read nor written. */
    public LocalMail(Definition game, Wiring wiring, BooleanSupplier isPractice) {
        this.game = game;
        this.wiring = wiring;
        this.isPractice = isPractice;
        vocabulary = game.feature(Vocabulary.class);
    }

    /** Forgets the last run. This comes before a run is prepared, since a match asks for arrivals then. */
    public void openRun() {
        saveAll();
        // Another window of the game may have written them since.
        Arrays.setAll(stored, player -> stored[player] != null && stored[player].isUnsaved() ? stored[player] : null);
        Arrays.fill(senders, null);
        Arrays.fill(playerAt, UNKNOWN);
        wasPlayback = false;
        simulation = null;
    }

    @Override
    public void started(Simulation started) {
        wasPlayback = isPlayback();
        jumped(started);
    }

    @Override
    public void jumped(Simulation shown) {
        staleSeats = -1;
        follow(shown);
    }

    @Override
    public void shown(Simulation shown) {
        wasPlayback |= isPlayback();
        follow(shown);
    }

    /** Live coding replaces the simulation, and the game's classes with it. */
    @SuppressWarnings("ReferenceEquality") // Comparing definitions by their contents would make garbage.
    private void follow(Simulation shown) {
        simulation = shown;
        if (shown.definition() != game) {
            game = shown.definition();
            vocabulary = game.feature(Vocabulary.class);
        }
    }

    private boolean isPlayback() {
        return wiring.get(Run.class).driver().isPlayback();
    }

    @Override
    public boolean send(int seat, Record message) {
        Payload payload = Vocabulary.encode(vocabulary, message);
        boolean isHeard =
                simulation != null && !isPlayback() && wiring.get(View.class).isLocal(seat);
        return isHeard && post(playerAt(seat), payload);
    }

    /** Queues a payload behind the player's others, and returns whether there was room. */
    public boolean post(int player, Payload payload) {
        Sender sender = sender(player);
        boolean taken = sender.outbox.offer(payload);
        if (!taken && !sender.warned) {
            sender.warned = true;
            LoggerFactory.getLogger(View.class).warn("A message was not sent: {}.", Outbox.FULL);
        }
        return taken;
    }

    /** Returns who has a local seat. Before it has had a tick, it is taken that this machine's players sit in order. */
    public int playerAt(int seat) {
        if (playerAt[seat] != UNKNOWN) return playerAt[seat];
        int player = 0;
        for (int lower = 0; lower < seat; lower++) {
            if (wiring.get(View.class).isLocal(lower)) player++;
        }
        return player;
    }

    /** Puts in a frame the player's next payload, if they have one and their budget allows it. */
    public void collect(int player, int seat, InputFrame out) {
        playerAt[seat] = player;
        out.setPayload(null);
        Sender sender = senders[player];
        if (sender == null) return;
        Payload next = sender.renaming == null ? sender.outbox.peek() : sender.renaming;
        sender.warned &= next != null;
        if (next != null && sender.budget.spend(out.tick(), next)) {
            out.setPayload(sender.renaming == null ? sender.outbox.poll() : next);
            sender.renaming = null;
        }
    }

    /** Like {@link #collect}, for local play, where a seat's arrival goes first. A bot has nothing newer to bring. */
    public void collectLocally(int seat, boolean joins, InputFrame out) {
        boolean isStale = (staleSeats >> seat & 1) != 0 && !isPractice.getAsBoolean();
        staleSeats &= ~(1L << seat);
        if (vocabulary != null && (joins || isStale)) {
            playerAt[seat] = seat;
            out.setPayload(arrival(seat, null));
        } else {
            collect(seat, seat, out);
        }
    }

    public @Nullable Payload arrival(int player, @Nullable String name) {
        if (vocabulary == null) return null;
        StoredPlayer who = player(player);
        Payload arrival = Vocabulary.arrival(name == null ? who.name() : name, who.profileBytes(vocabulary));
        sender(player).origins.add(Vocabulary.originOf(arrival));
        sender(player).renaming = null;
        return arrival;
    }

    @Override
    public void receive(PlayedEffect played) {
        if (played.effect() instanceof StoreProfile store && !wasPlayback && !isPlayback()) {
            int player = playerAt(played.seat());
            // A machine that has just taken a seat may still be confirming the ticks of whoever had it before.
            if (isPractice.getAsBoolean() || sender(player).origins.contains(store.origin())) {
                player(player).setProfile(store.profile());
                saveIfDue();
            }
        }
    }

    @Override
    public String seatName(int seat) {
        return simulation == null ? PlayerNames.nameless(seat) : simulation.seatName(seat);
    }

    @Override
    public String playerName(int player) {
        return player(player).name();
    }

    @Override
    public void setPlayerName(int player, String name) {
        if (name.equals(playerName(player))) return; // A text field sets it in every frame, and cleaning makes garbage.
        String cleaned = PlayerNames.clean(name);
        if (cleaned.equals(playerName(player))) return;
        player(player).setName(cleaned);
        saveIfDue();
        if (vocabulary != null) sender(player).renaming = Vocabulary.arrival(cleaned, new byte[0]);
    }

    @Override
    public <P extends Record> P profile(int player, Class<P> type) {
        return player(player).profile(Vocabulary.withProfileOf(vocabulary, type), type);
    }

    private StoredPlayer player(int player) {
        if (player < 0 || player >= stored.length) {
            throw new IllegalArgumentException("A player counts from 0 to " + (stored.length - 1) + ", not " + player);
        }
        boolean practice = isPractice.getAsBoolean();
        @Nullable StoredPlayer[] players = practice ? practising : stored;
        StoredPlayer known = players[player];
        if (known == null) {
            known = new StoredPlayer(
                    player,
                    practice ? null : wiring.get(Storage.class),
                    vocabulary == null ? Vocabulary.NAMES_ONLY : vocabulary,
                    wiring.get(Notices.class));
            players[player] = known;
        }
        return known;
    }

    private Sender sender(int player) {
        Sender known = senders[player];
        if (known == null) {
            known = new Sender(game.ticksPerSecond());
            senders[player] = known;
        }
        return known;
    }

    @Override
    public void frame(float realSeconds) {
        if (secondsToWrite > 0) {
            secondsToWrite -= realSeconds;
            saveIfDue();
        }
    }

    /** A write that failed is tried again at the next change, and when the run ends. */
    private void saveIfDue() {
        if (secondsToWrite > 0) return;
        for (StoredPlayer player : stored) {
            if (player != null && player.hasChanged()) {
                player.save();
                secondsToWrite = SECONDS_BETWEEN_WRITES;
            }
        }
    }

    private void saveAll() {
        for (StoredPlayer player : stored) {
            if (player != null) player.save();
        }
    }

    @Override
    public void close() {
        saveAll();
    }
}
