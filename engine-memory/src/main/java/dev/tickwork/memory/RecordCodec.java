package dev.tickwork.memory;

import dev.tickwork.memory.internal.RecordLayout;
import dev.tickwork.memory.internal.ValueBinder;
import dev.tickwork.memory.internal.ValueBytes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns small records of values into bytes and back, for messages and profiles. docs/messages.md lists the values and
 * specifies the bytes, which may come from a stranger and name no class. A refusal is an {@link
 * IllegalArgumentException} that names the component. A codec never changes, and is thread-safe.
 */
public final class RecordCodec<R extends Record> {
    private final Class<R> type;
    private final ValueBinder binder;
    private final @Nullable Object fresh;

    private RecordCodec(Class<R> type, @Nullable R fresh) {
        this.type = type;
        binder = new ValueBinder(type, fresh != null);
        this.fresh = fresh == null ? null : binder.toTree(fresh);
    }

    /** Returns a codec that writes components in order, with no names, and reads only that exact form. */
    public static <R extends Record> RecordCodec<R> compact(Class<R> type) {
        return new RecordCodec<>(type, null);
    }

    /**
     * Returns a codec that writes components by name, so that its bytes outlast changes to the record. A component that
     * the bytes lack takes its value in {@code fresh}.
     */
    @SuppressWarnings("unchecked") // A record's class is final, so it is exactly R or R is Record.
    public static <R extends Record> RecordCodec<R> lasting(R fresh) {
        return new RecordCodec<>((Class<R>) fresh.getClass(), fresh);
    }

    public Class<R> type() {
        return type;
    }

    /** Returns the record's simple names, oldest first: those in {@link RenamedFrom}, then its own. */
    public List<String> names() {
        return RecordLayout.namesOf(type);
    }

    /** Returns whether the record can hold a list, a set or a map. One that cannot never changes, so it may be shared. */
    public boolean holdsCollections() {
        return binder.holdsCollections();
    }

    public byte[] toBytes(Record value) {
        return ValueBytes.write(binder.toTree(type.cast(value)));
    }

    /** Returns a new record, which shares nothing with any other. */
    public R fromBytes(byte[] bytes) {
        return type.cast(binder.fromTree(ValueBytes.read(bytes), fresh));
    }

    /** Returns the values in a record's bytes as text, with no need of its class. */
    public static String describe(byte[] bytes) {
        return ValueBytes.read(bytes).toString();
    }
}
