package dev.tickwork.core.spi;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a handle has parsed from its file. It is made on first use, from the {@link Assets#current() current} assets, and
 * shared by all the runs in which the name reads the same file. Any thread may ask for it, and asking makes no garbage.
 *
 * @param <T> the parsed form
 */
public final class AssetContent<T> {
    /** The reference is to the value itself, so that it is never cleared while the game holds a part of it. */
    private static final class Edition<T> extends SoftReference<T> {
        final Object origin;

        Edition(Object origin, T value) {
            super(value);
            this.origin = origin;
        }
    }

    private final String name;
    private final Supplier<T> parser;
    private final boolean keepsFirst;
    private volatile List<Edition<T>> editions = List.of();
    private @Nullable T kept;

    private AssetContent(String name, Supplier<T> parser, boolean keepsFirst) {
        this.name = name;
        this.parser = parser;
        this.keepsFirst = keepsFirst;
    }

    /** Returns content whose first edition stays as long as its handle does. */
    public static <T> AssetContent<T> kept(String name, Supplier<T> parser) {
        return new AssetContent<>(name, parser, true);
    }

    /** Returns content that is given up when nothing refers to it and memory is wanted. */
    public static <T> AssetContent<T> droppable(String name, Supplier<T> parser) {
        return new AssetContent<>(name, parser, false);
    }

    /** Returns the content, parsing the file if need be. */
    public T get() {
        return get(parser);
    }

    /** Returns the content, which {@code parsed} supplies if there is none yet, for a caller that has read the file. */
    public T get(Supplier<T> parsed) {
        Object origin = Assets.current().originOf(name);
        T value = find(origin);
        return value != null ? value : parse(origin, parsed);
    }

    private @Nullable T find(Object origin) {
        List<Edition<T>> known = editions;
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).origin.equals(origin)) {
                return known.get(i).get();
            }
        }
        return null;
    }

    private synchronized T parse(Object origin, Supplier<T> parsed) {
        T value = find(origin);
        if (value == null) {
            value = parsed.get();
            List<Edition<T>> live = new ArrayList<>(editions);
            live.removeIf(edition -> edition.get() == null);
            live.add(new Edition<>(origin, value));
            editions = live;
            if (keepsFirst && kept == null) {
                kept = value;
            }
        }
        return value;
    }
}
