package dev.tickwork.ui.internal.sheet;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** One row of a sheet, or the same from JSON, with where it came from. */
public final class Row {
    /** The line of the file on which it starts. A cell with line breaks puts this ahead of the row's number. */
    public final long fileLine;

    /** Such as "row 7". */
    public final String name;

    private final Map<Column, String> columnNames;
    private final Map<Column, String> cells = new LinkedHashMap<>();

    Row(long fileLine, String name, Map<Column, String> columnNames) {
        this.fileLine = fileLine;
        this.name = name;
        this.columnNames = columnNames;
    }

    public void put(Column column, String cell, Faults faults) {
        boolean tooLong = cell.length() > column.maxLength();
        if (tooLong) faults.add(this, column, "is longer than the limit of " + column.maxLength() + " characters");
        String kept = tooLong ? cell.substring(0, column.maxLength()) : cell;
        cells.put(column, column.keepsWordBreaks() ? Cells.cleanText(kept) : Cells.clean(kept));
    }

    public Set<Column> columns() {
        return cells.keySet();
    }

    public String get(Column column) {
        return cells.getOrDefault(column, "");
    }

    public boolean has(Column column) {
        return !get(column).isEmpty();
    }

    public String place(Column column) {
        return name + ", " + columnNames.getOrDefault(column, '"' + column.header() + '"');
    }
}
