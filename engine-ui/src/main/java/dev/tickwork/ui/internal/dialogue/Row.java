package dev.tickwork.ui.internal.dialogue;

import java.util.EnumMap;
import java.util.Map;

/** One row of a sheet, or the same from JSON, with where it came from. */
final class Row {
    /** The line of the file on which it starts. A cell with line breaks puts this ahead of the row's number. */
    final long fileLine;

    /** Such as "row 7". */
    final String name;

    private final Map<Column, String> columnNames;
    private final Map<Column, String> cells = new EnumMap<>(Column.class);

    Row(long fileLine, String name, Map<Column, String> columnNames) {
        this.fileLine = fileLine;
        this.name = name;
        this.columnNames = columnNames;
    }

    void put(Column column, String cell, Faults faults) {
        boolean tooLong = cell.length() > column.maxLength;
        if (tooLong) faults.add(this, column, "is longer than the limit of " + column.maxLength + " characters");
        cells.put(column, Cells.clean(tooLong ? cell.substring(0, column.maxLength) : cell));
    }

    String get(Column column) {
        return cells.getOrDefault(column, "");
    }

    boolean has(Column column) {
        return !get(column).isEmpty();
    }

    String place(Column column) {
        return name + ", " + columnNames.getOrDefault(column, '"' + column.header + '"');
    }
}
