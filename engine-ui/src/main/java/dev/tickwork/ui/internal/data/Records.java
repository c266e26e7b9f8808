package dev.tickwork.ui.internal.data;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Sprite;
import dev.tickwork.ui.internal.sheet.Cells;
import dev.tickwork.ui.internal.sheet.CsvRows;
import dev.tickwork.ui.internal.sheet.Digest;
import dev.tickwork.ui.internal.sheet.Faults;
import dev.tickwork.ui.internal.sheet.Row;
import dev.tickwork.ui.internal.sheet.SheetText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table's file, read and checked. */
public final class Records<R> {
    private static final Component ID = new Component("id", String.class, false);

    private final String name;
    private final RecordLayout<R> layout;
    private final boolean hasIds;
    private final Faults faults;
    private final boolean isJson;
    private final Values values;
    private final List<R> rows = new ArrayList<>();
    private final List<R> fixedRows = Collections.unmodifiableList(rows);
    private final Map<String, R> byId = new HashMap<>();
    private final Set<Asset> assets = new LinkedHashSet<>();
    private final Digest digest = new Digest();

    private Records(String name, Class<R> type) {
        this.name = name;
        layout = new RecordLayout<>(type);
        hasIds = layout.required().contains(ID);
        faults = new Faults(name);
        // Reading it so has replays compare the file even if the game forgot to list the table.
        String text = SheetText.checked(Asset.readText(name), faults);
        isJson = SheetText.isJson(name, text);
        CsvRows csv = isJson ? null : new CsvRows(text, layout, faults);
        List<Row> found = csv == null ? new JsonTable(text, layout, faults).read() : csv.read();
        Numbers numbers = new Numbers(csv == null || csv.separator() != ';');
        values = new Values(name, numbers);
        for (Component column : layout.required()) {
            if (!isJson && Values.isNumber(column.type()) && !column.isList())
                found.forEach(row -> numbers.study(row.get(column)));
        }
        Map<String, Row> ids = new HashMap<>();
        for (Row row : found) {
            if (isJson || layout.required().stream().anyMatch(row::has)) add(row, ids);
        }
        faults.throwIfAny();
    }

    public static <R> Records<R> read(String name, Class<R> type) {
        return new Records<>(name, type);
    }

    private void add(Row row, Map<String, Row> ids) {
        List<Component> columns = layout.required();
        @Nullable Object[] arguments = new Object[columns.size()];
        boolean whole = true;
        for (int i = 0; i < arguments.length; i++) {
            try {
                arguments[i] = read(columns.get(i), row.get(columns.get(i)));
            } catch (IllegalArgumentException e) {
                faults.add(row, columns.get(i), String.valueOf(e.getMessage()));
                whole = false;
            }
        }
        if (hasIds) checkId(row, ids);
        if (!whole) return;
        try {
            R made = layout.make(arguments);
            rows.add(made);
            if (hasIds) byId.put(row.get(ID), made);
        } catch (IllegalArgumentException e) {
            faults.add(row.fileLine, row.name + ": " + e.getMessage());
        }
    }

    private void checkId(Row row, Map<String, Row> ids) {
        Row earlier = ids.putIfAbsent(row.get(ID), row);
        if (!row.has(ID)) faults.add(row, ID, "is blank; give the row an id");
        else if (earlier != null)
            faults.add(row, ID, "duplicate id " + Cells.quote(row.get(ID)) + ", first used in " + earlier.name);
    }

    private @Nullable Object read(Component column, String cell) {
        if (!column.isList()) return cell.isEmpty() ? blank(column.type()) : value(column.type(), cell);
        String between = isJson || cell.contains("\n") ? "\n" : cell.contains(";") ? ";" : ",";
        List<Object> items = new ArrayList<>();
        Arrays.stream(cell.split(between, -1))
                .map(Cells::clean)
                .filter(item -> !item.isEmpty())
                .forEach(item -> items.add(value(column.type(), item)));
        digest.add("");
        return List.copyOf(items);
    }

    private @Nullable Object blank(Class<?> type) {
        if (type == boolean.class) return value(type, "no");
        if (type.isPrimitive() || type.isEnum()) throw new IllegalArgumentException("is blank, but needs a value");
        digest.add("");
        return type == String.class ? "" : null;
    }

    private Object value(Class<?> type, String cell) {
        Object value;
        try {
            value = values.read(type, cell);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(Cells.quote(cell) + " " + e.getMessage(), e);
        }
        Asset asset = value instanceof Sprite sprite ? sprite.image() : value instanceof Asset own ? own : null;
        if (asset != null) assets.add(asset);
        // An asset's full name has the table's folder in it, which may differ between machines.
        digest.add(asset != null ? cell.replace('\\', '/') : spelled(value));
        return value;
    }

    /** Java's releases print some fractions differently, so those go by their bits. */
    private static String spelled(Object value) {
        if (value instanceof Float number) return Integer.toString(Float.floatToIntBits(number));
        if (value instanceof Double number) return Long.toString(Double.doubleToLongBits(number));
        return value instanceof Enum<?> constant ? constant.name() : value.toString();
    }

    public List<R> rows() {
        return fixedRows;
    }

    public @Nullable R find(String id) {
        if (!hasIds) throw new IllegalStateException(name + ": to find a row, give its record the component String id");
        return byId.get(id);
    }

    public List<Asset> assets() {
        return List.copyOf(assets);
    }

    public long fingerprint() {
        return digest.value();
    }
}
