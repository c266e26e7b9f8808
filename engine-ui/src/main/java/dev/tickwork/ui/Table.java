package dev.tickwork.ui;

import dev.tickwork.core.Asset;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AssetContent;
import dev.tickwork.ui.internal.data.Records;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a CSV, TSV or JSON file, each as a record whose components are named like the columns.
 *
 * <pre>{@code
 * record Item(String id, int price, float weight) {}
 * static final Table<Item> ITEMS = Table.of("items.csv", Item.class);
 * }</pre>
 *
 * The file is read and checked as a whole on first use, which throws a {@link TickworkException} that lists its faults.
 * Name it in {@code Tickwork.uses}, so that replays and matches compare it from the start. State may hold its rows, but
 * not the table. Reading it makes no garbage.
 *
 * @param <R> the type of a row
 */
public final class Table<R extends Record> implements Asset {
    private final String name;
    private final AssetContent<Records<R>> records;

    private Table(String name, Class<R> type) {
        this.name = name;
        records = AssetContent.kept(name, () -> Records.read(name, type));
    }

    /** Returns the handle for a file, reading nothing. Keep it in a {@code static final} field. */
    public static <R extends Record> Table<R> of(String name, Class<R> type) {
        return new Table<>(name, type);
    }

    @Override
    public String name() {
        return name;
    }

    /** Returns the rows in the file's order. The list cannot be changed. */
    public List<R> rows() {
        return records.get().rows();
    }

    /** Returns the row with this value in its component {@code String id}, or null if there is none. */
    public @Nullable R find(String id) {
        return records.get().find(id);
    }

    /** Returns the row with an id, or throws an {@link IllegalArgumentException} if there is none. */
    public R get(String id) {
        R row = find(id);
        if (row == null) throw new IllegalArgumentException(name + ": no row has the id " + id);
        return row;
    }

    /** Returns a digest of the values. Notes, the order of columns and the file's format do not change it. */
    @Override
    public long fingerprint() {
        return records.get().fingerprint();
    }

    /** Returns the images and sounds that the rows name. */
    @Override
    public List<Asset> parts() {
        return records.get().assets();
    }

    @Override
    public String toString() {
        return name;
    }
}
