package dev.tickwork.ui.internal.language;

import dev.tickwork.ui.internal.sheet.Cells;
import dev.tickwork.ui.internal.sheet.Column;
import dev.tickwork.ui.internal.sheet.CsvRows;
import dev.tickwork.ui.internal.sheet.Faults;
import dev.tickwork.ui.internal.sheet.Layout;
import dev.tickwork.ui.internal.sheet.Row;
import dev.tickwork.ui.internal.sheet.SheetText;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a spreadsheet that has a column of keys and a column for each language. */
public final class TextSheet implements Layout {
    static final int MAX_TEXT = 12_000;
    private static final Heading KEY = new Heading("key");

    /** Before the keys, these headings are not Indonesian and Norwegian. */
    private static final List<String> ROW_NUMBERS = List.of("id", "no");

    /** The keys' column, or a language's. */
    private record Heading(String header) implements Column {
        @Override
        public int maxLength() {
            return MAX_TEXT;
        }

        @Override
        public boolean keepsWordBreaks() {
            return !equals(KEY);
        }
    }

    private TextSheet() {}

    public static List<Translation> read(String name) {
        Faults faults = new Faults(name);
        CsvRows csv = new CsvRows(SheetText.read(name, faults), new TextSheet(), faults);
        List<Row> rows = csv.read();
        Map<Column, Translation> languages = new LinkedHashMap<>();
        List<Column> columns = csv.columns();
        for (Column column : columns) {
            boolean numbersRows =
                    ROW_NUMBERS.contains(column.header()) && columns.indexOf(column) < columns.indexOf(KEY);
            if (!column.equals(KEY) && !numbersRows) languages.put(column, new Translation(column.header(), name));
        }
        if (languages.isEmpty()) faults.add(0, "has no column for a language, such as en or pt-BR");
        Map<String, Row> byKey = new HashMap<>();
        for (Row row : rows) {
            if (languages.keySet().stream().noneMatch(row::has)) continue;
            String key = row.get(KEY);
            Row earlier = byKey.putIfAbsent(key, row);
            if (key.isEmpty()) faults.add(row, KEY, "is blank, but the row has a text; give it a key");
            else if (earlier != null)
                faults.add(row, KEY, "duplicate key " + Cells.quote(key) + ", first used in " + earlier.name);
            languages.forEach((column, language) -> {
                if (!row.has(column)) return;
                String fault = language.put(key, row.get(column), name + ":" + row.fileLine + ": " + row.place(column));
                if (fault != null) faults.add(row, column, fault);
            });
        }
        faults.throwIfAny();
        return List.copyOf(languages.values());
    }

    /** A language's heading is its tag, alone or in brackets after its name. */
    @Override
    public @Nullable Column named(String cell) {
        if (cell.equalsIgnoreCase("key") || cell.equalsIgnoreCase("keys")) return KEY;
        String tag = Cells.languageTag(
                cell.endsWith(")") ? cell.substring(cell.lastIndexOf('(') + 1, cell.length() - 1) : cell);
        if (tag == null) return null;
        // Columns of notes have names such as "max" and "ref".
        String language = tag.split("-", 2)[0];
        return language.length() == 2 || Cldr.isLanguage(language) ? new Heading(tag) : null;
    }

    @Override
    public List<? extends Column> required() {
        return List.of(KEY);
    }

    @Override
    public int enoughForHeader() {
        return 2;
    }

    @Override
    public String wanted() {
        return "the column key, and a column for each language by its tag, such as en or pt-BR";
    }
}
