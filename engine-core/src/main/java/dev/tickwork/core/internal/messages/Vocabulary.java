package dev.tickwork.core.internal.messages;

import dev.tickwork.core.Feature;
import dev.tickwork.core.spi.Envelope;
import dev.tickwork.input.Payload;
import dev.tickwork.memory.RecordCodec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The messages that a game lists, and its profile. A game that has one of these also gets its players' names. Whatever
 * it refuses, it refuses with an {@link IllegalArgumentException}.
 */
public final class Vocabulary implements Feature {
    public static final Vocabulary NAMES_ONLY = new Vocabulary(List.of(), null, new byte[0]);

    /** What is left of a payload beside the longest name. */
    public static final int MAX_PROFILE_BYTES = 3900;

    private final List<RecordCodec<?>> messages;
    private final @Nullable RecordCodec<?> profile;
    private final byte[] freshProfile;
    private final RecentMessages recent = new RecentMessages();

    /** Who has a seat. {@code profile} is null if only the name has changed, or the game has none. */
    public record Arrival(String name, @Nullable Record profile) {}

    private Vocabulary(List<RecordCodec<?>> messages, @Nullable RecordCodec<?> profile, byte[] freshProfile) {
        this.messages = messages;
        this.profile = profile;
        this.freshProfile = freshProfile;
    }

    public Vocabulary withMessage(Class<? extends Record> type) {
        RecordCodec<?> added = RecordCodec.compact(type);
        for (RecordCodec<?> listed : messages) {
            if (listed.type() == type) return this;
            if (!Collections.disjoint(listed.names(), added.names())) {
                throw new IllegalArgumentException(
                        "The messages " + listed.type().getName() + " and " + type.getName()
                                + " share a name. Rename one, since a message travels under its simple name.");
            }
        }
        List<RecordCodec<?>> more = new ArrayList<>(messages);
        more.add(added);
        return new Vocabulary(more, profile, freshProfile);
    }

    public Vocabulary withProfile(Record fresh) {
        RecordCodec<?> codec = RecordCodec.lasting(fresh);
        return new Vocabulary(messages, codec, profileBytes(codec, fresh));
    }

    public List<Class<? extends Record>> messageTypes() {
        List<Class<? extends Record>> types = new ArrayList<>();
        for (RecordCodec<?> message : messages) types.add(message.type());
        return types;
    }

    /** Returns the records' classes, which a game may keep in its state. */
    public List<Class<?>> types() {
        List<Class<?>> types = new ArrayList<>(messageTypes());
        if (profile != null) types.add(profile.type());
        return types;
    }

    /** Returns a message as a payload, for a game whose vocabulary this is or that has none. */
    public static Payload encode(@Nullable Vocabulary vocabulary, Record message) {
        Vocabulary known = vocabulary == null ? NAMES_ONLY : vocabulary;
        Payload repeated = known.recent.payloadOf(message);
        if (repeated != null) return repeated;
        for (RecordCodec<?> codec : known.messages) {
            if (codec.type() == message.getClass()) {
                byte[] values = codec.toBytes(message);
                Payload payload = new Envelope(false, codec.type().getSimpleName(), values).toPayload();
                Record read = codec.fromBytes(values); // A constructor may refuse the values that it made itself.
                if (!codec.holdsCollections()) known.recent.add(message, payload, read);
                return payload;
            }
        }
        String name = message.getClass().getSimpleName();
        throw new IllegalArgumentException(
                name + " is not one of the game's messages. Add messages(" + name + ".class) to its definition.");
    }

    /** Returns a new {@link Arrival}, or a message. That is a new one too, unless it can never change. */
    public Record decode(Payload payload) {
        Record repeated = recent.messageIn(payload);
        if (repeated != null) return repeated;
        Envelope envelope = Envelope.of(payload);
        if (envelope.isArrival()) {
            if (!envelope.name().equals(PlayerNames.clean(envelope.name()))) {
                throw new IllegalArgumentException("a player's name is too long, or holds a control character");
            }
            return new Arrival(envelope.name(), envelope.values().length == 0 ? null : readProfile(envelope.values()));
        }
        for (RecordCodec<?> codec : messages) {
            if (!codec.names().contains(envelope.name())) continue;
            Record message = codec.fromBytes(envelope.values());
            if (!codec.holdsCollections()) recent.add(null, payload, message);
            return message;
        }
        throw new IllegalArgumentException("the game has no message " + PlayerNames.clean(envelope.name()));
    }

    /** Returns an arrival, which changes only the name if {@code profile} is empty. */
    public static Payload arrival(String name, byte[] profile) {
        return new Envelope(true, PlayerNames.clean(name), profile).toPayload();
    }

    /** Returns the number by which a machine knows a profile that it brought itself. It is never 0. */
    public static int originOf(Payload arrival) {
        return arrival.hashCode() | 1;
    }

    public boolean hasProfile() {
        return profile != null;
    }

    /** Returns the profile of a new player, which is empty if the game has none. Do not change it. */
    public byte[] freshProfile() {
        return freshProfile;
    }

    public Record readProfile(byte[] bytes) {
        if (profile == null) throw new IllegalArgumentException("the game has no profile");
        if (bytes.length > MAX_PROFILE_BYTES) throw tooLarge(profile, bytes.length);
        return profile.fromBytes(bytes);
    }

    public byte[] writeProfile(Record value) {
        return profileBytes(requireProfile(this, value.getClass()), value);
    }

    private static byte[] profileBytes(RecordCodec<?> codec, Record value) {
        byte[] bytes = codec.toBytes(value);
        if (bytes.length > MAX_PROFILE_BYTES) throw tooLarge(codec, bytes.length);
        return bytes;
    }

    private static IllegalArgumentException tooLarge(RecordCodec<?> codec, int size) {
        return new IllegalArgumentException(codec.type().getSimpleName() + ": takes " + size
                + " bytes, and the limit for a profile is " + MAX_PROFILE_BYTES);
    }

    /** Returns the vocabulary, if there is one and its profile is of this class. */
    public static Vocabulary withProfileOf(@Nullable Vocabulary vocabulary, Class<?> type) {
        Vocabulary given = vocabulary == null ? NAMES_ONLY : vocabulary;
        requireProfile(given, type);
        return given;
    }

    private static RecordCodec<?> requireProfile(Vocabulary vocabulary, Class<?> type) {
        if (vocabulary.profile == null || vocabulary.profile.type() != type) {
            throw new IllegalArgumentException(type.getSimpleName() + " is not the game's profile. Add profile(new "
                    + type.getSimpleName() + "(...)) to its definition.");
        }
        return vocabulary.profile;
    }
}
