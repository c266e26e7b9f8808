package dev.tickwork.ui.internal.dialogue;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a spreadsheet's export, finding its separator and its header. */
final class CsvRows {
    private static final int MAX_TITLE_ROWS = 100;
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"\n])\"?[,;\t ]*\n");

    /** A last row of our own. If it does not come out as a row, a quote was left open. The text holds no NUL. */
    private static final String END = "\0\0";

    private static final char NO_QUOTES = '\1';

    private String text;
    private final Faults faults;

    /** Spreadsheets do not show a {@code sep=} line, so it counts as a line of the file but not as a row. */
    private final int hiddenLines;

    private final char[] separators;

    private CsvRows(String file, Faults faults) {
        Matcher declared = SEPARATOR_LINE.matcher(file);
        boolean isDeclared = declared.lookingAt();
        this.faults = faults;
        text = file.substring(isDeclared ? declared.end() : 0) + (file.endsWith("\n") ? "" : "\n") + END;
        hiddenLines = isDeclared ? 1 : 0;
        separators = ((isDeclared ? declared.group(1) : "") + ",;\t|").toCharArray();
    }

    static List<Row> read(String file, Faults faults) {
        return new CsvRows(file, faults).read();
    }

    private List<Row> read() {
        for (char separator : separators) {
            if (separator != NO_QUOTES && titleLines(separator) >= 0) return rowsOf(parse(separator));
        }
        throw faults.fatal(
                1,
                "no header row found: one of the first " + MAX_TITLE_ROWS
                        + " rows must name the columns id, speaker, line, responses and next");
    }

    /** Counts the lines above the header, or gives -1. Each is tried alone, so no fault can hide the separator. */
    private int titleLines(char separator) {
        String between = Pattern.quote(String.valueOf(separator));
        return text.lines()
                .limit(MAX_TITLE_ROWS)
                .map(line -> isHeader(List.of(line.replace("\"", "").split(between, 1000))))
                .toList()
                .indexOf(true);
    }

    private static boolean isHeader(List<String> cells) {
        return cells.stream()
                        .map(Column::named)
                        .filter(column -> column != null)
                        .distinct()
                        .count()
                >= 3;
    }

    private List<CsvRecord> parse(char separator) {
        List<CsvRecord> records = new ArrayList<>();
        String fault = parseInto(records, separator, '"');
        // Excel quotes the cells of a TSV file. Google Sheets never does, so there a quote is part of the text.
        if (separator == '\t' && (fault != null || records.stream().anyMatch(CsvRows::swallowsCells))) {
            records.clear();
            fault = parseInto(records, separator, NO_QUOTES);
        }
        if (fault != null && records.stream().noneMatch(record -> isHeader(record.getFields()))) {
            // A title typed by hand may use quotes in any way it likes.
            int titles = titleLines(separator);
            text = "\n".repeat(titles) + text.split("\n", titles + 1)[titles];
            records.clear();
            fault = parseInto(records, separator, '"');
        }
        if (fault == null) return records;
        CsvRecord last = records.isEmpty() ? null : records.get(records.size() - 1);
        long line = last == null
                ? 1
                : last.getStartingLineNumber()
                        + String.join("", last.getFields()).split("\n", -1).length;
        throw faults.fatal(line + hiddenLines, "row " + (records.size() + 1) + ": " + fault);
    }

    private static boolean swallowsCells(CsvRecord record) {
        return record.getFields().stream().anyMatch(cell -> cell.contains("\t") && cell.contains("\n"));
    }

    /** Adds the records up to the first fault, and returns that fault or null. */
    private @Nullable String parseInto(List<CsvRecord> records, char separator, char quote) {
        Iterator<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .trimWhitespacesAroundQuotes(separator != '\t' && separator != ' ')
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .ofCsvRecord(text)
                .iterator();
        try {
            while (reader.hasNext()) {
                CsvRecord record = reader.next();
                if (record.getField(0).equals(END)) return null;
                if (record.getField(record.getFieldCount() - 1).endsWith(END)) break;
                if (records.size() == Sheet.MAX_ROWS) return "is past the limit of " + Sheet.MAX_ROWS + " rows";
                records.add(record);
            }
            return "a cell opens a quote that is never closed";
        } catch (CsvParseException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            return String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT).contains("maximum")
                    ? "has too many columns"
                    : "a quoted cell is not closed, or goes on after its closing quote (write a quote inside one as \"\")";
        }
    }

    private List<Row> rowsOf(List<CsvRecord> records) {
        int header = 0;
        while (header < records.size() && !isHeader(records.get(header).getFields())) header++;
        if (header == records.size()) throw faults.fatal(1, "the header row is inside a quoted cell");
        List<String> titles = records.get(header).getFields();
        Map<Column, Integer> indexes = findColumns(records.get(header), header + 1);
        Map<Column, String> names = new EnumMap<>(Column.class);
        indexes.forEach((column, index) -> names.put(column, "column " + letters(index) + " (" + column.header + ")"));

        List<Row> rows = new ArrayList<>();
        for (int i = header + 1; i < records.size(); i++) {
            List<String> cells = records.get(i).getFields();
            if (cells.equals(titles)) continue;
            Row row = new Row(records.get(i).getStartingLineNumber() + hiddenLines, "row " + (i + 1), names);
            indexes.forEach((column, index) -> row.put(column, index < cells.size() ? cells.get(index) : "", faults));
            checkWidth(row, cells, titles.size());
            rows.add(row);
        }
        return rows;
    }

    /** A spreadsheet makes all rows equally long, so a longer one was typed by hand and its cells have slipped. */
    private void checkWidth(Row row, List<String> cells, int width) {
        for (int extra = width; extra < cells.size(); extra++) {
            if (cells.get(extra).isBlank()) continue;
            faults.add(
                    row.fileLine,
                    row.name + ", column " + letters(extra) + ": " + Cells.quote(cells.get(extra))
                            + " lies beyond the header; put quotes around any cell that holds the separator");
            return;
        }
    }

    private Map<Column, Integer> findColumns(CsvRecord header, int rowNumber) {
        long line = header.getStartingLineNumber() + hiddenLines;
        Map<Column, Integer> indexes = new EnumMap<>(Column.class);
        for (int index = 0; index < header.getFieldCount(); index++) {
            Column column = Column.named(header.getField(index));
            if (column != null && indexes.putIfAbsent(column, index) != null) {
                faults.add(
                        line,
                        "row " + rowNumber + ", column " + letters(index) + ": a second column is named "
                                + column.header);
            }
        }
        for (Column column : Column.values()) {
            if (column.required && !indexes.containsKey(column)) {
                faults.add(line, "row " + rowNumber + ": the header has no column named " + column.header);
            }
        }
        faults.throwIfAny();
        return indexes;
    }

    private static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
