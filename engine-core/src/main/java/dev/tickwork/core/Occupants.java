package dev.tickwork.core;

import dev.tickwork.core.internal.messages.PlayerNames;
import dev.tickwork.core.internal.messages.StoreProfile;
import dev.tickwork.core.internal.messages.Vocabulary;
import dev.tickwork.core.internal.messages.Vocabulary.Arrival;
import dev.tickwork.input.Payload;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Opens each seat's payloads for a step, and keeps in the state who has the seat. */
final class Occupants {
    private static final Occupant NOBODY = new Occupant("", null, 0);

    private final @Nullable Vocabulary vocabulary;
    private final World world;
    private boolean warned;

    /**
     * What the state knows of a seat's player.
     *
     * @param origin tells which arrival brought the profile, or is 0 if none did
     */
    record Occupant(String name, @Nullable Object profile, int origin) {}

    Occupants(World world, @Nullable Vocabulary vocabulary) {
        this.world = world;
        this.vocabulary = vocabulary;
    }

    /** Takes in a present seat's payload, and returns it if it is a message. Every machine skips an unsound one alike. */
    @Nullable
    Record receive(int seat, boolean joined, @Nullable Payload payload) {
        if (joined && world.occupants != null) world.occupants[seat] = null;
        if (payload == null || vocabulary == null) return null;
        Record content;
        try {
            content = vocabulary.decode(payload);
        } catch (IllegalArgumentException e) {
            warnOnce("A payload for seat " + seat + " was skipped", e);
            return null;
        }
        if (!(content instanceof Arrival arrival)) return content;
        Occupant before = get(seat);
        put(
                seat,
                arrival.profile() == null
                        ? new Occupant(arrival.name(), before.profile(), before.origin())
                        : new Occupant(arrival.name(), arrival.profile(), Vocabulary.originOf(payload)));
        return null;
    }

    String name(int seat) {
        if (vocabulary == null) {
            throw new IllegalStateException(
                    "The game does not ask for its players' names. Add names() to its definition.");
        }
        String name = get(seat).name();
        return name.isEmpty() ? PlayerNames.nameless(seat) : name;
    }

    /** Returns a seat's profile. If it brought none, that is a new one, which only a step may {@code keep}. */
    <P extends Record> P profile(int seat, Class<P> type, boolean keep) {
        Vocabulary known = Vocabulary.withProfileOf(vocabulary, type);
        Occupant occupant = get(seat);
        Object profile = occupant.profile();
        if (profile == null || !type.isInstance(profile)) {
            profile = known.readProfile(known.freshProfile());
            if (keep) put(seat, new Occupant(occupant.name(), profile, 0));
        }
        return type.cast(profile);
    }

    /** A stranger may bring a profile that the next change takes past the limits, so that must not end the game. */
    @Nullable
    StoreProfile store(int seat, Record profile) {
        Vocabulary known = Vocabulary.withProfileOf(vocabulary, profile.getClass());
        try {
            byte[] bytes = known.writeProfile(profile);
            Occupant before = get(seat);
            put(seat, new Occupant(before.name(), known.readProfile(bytes), before.origin()));
            return new StoreProfile(bytes, before.origin());
        } catch (IllegalArgumentException e) {
            warnOnce("The profile of seat " + seat + " was not stored", e);
            return null;
        }
    }

    private Occupant get(int seat) {
        Occupant occupant = world.occupants == null ? null : world.occupants[seat];
        return occupant == null ? NOBODY : occupant;
    }

    private void put(int seat, Occupant occupant) {
        if (world.occupants == null) world.occupants = new Occupant[world.inputs.length];
        world.occupants[seat] = occupant;
    }

    private void warnOnce(String what, IllegalArgumentException cause) {
        if (!warned) {
            warned = true;
            // The cause may quote a stranger's text.
            String line = String.valueOf(cause.getMessage())
                    .replace('\n', ' ')
                    .replace('\r', ' ')
                    .replace('\033', ' ');
            LoggerFactory.getLogger(Tick.class).warn("{} at tick {}: {}", what, world.tick, line);
        }
    }
}
