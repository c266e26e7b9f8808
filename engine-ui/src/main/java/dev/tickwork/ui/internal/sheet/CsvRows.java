package dev.tickwork.ui.internal.sheet;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a spreadsheet's export, finding its separator and its header. */
public final class CsvRows {
    private static final int MAX_TITLE_ROWS = 100;
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"\n])\"?[,;\t ]*\n");

    /** A last row of our own. If it does not come out as a row, a quote was left open. The text holds no NUL. */
    private static final String END = "\0\0";

    private static final char NO_QUOTES = '\1';

    private String text;
    private final Layout layout;
    private final Faults faults;
    private char separator;
    private int headerColumns;
    private List<Column> columns = List.of();

    /** Spreadsheets do not show a {@code sep=} line, so it counts as a line of the file but not as a row. */
    private final int hiddenLines;

    private final char[] separators;

    public CsvRows(String file, Layout layout, Faults faults) {
        Matcher declared = SEPARATOR_LINE.matcher(file);
        boolean isDeclared = declared.lookingAt();
        this.layout = layout;
        this.faults = faults;
        text = file.substring(isDeclared ? declared.end() : 0) + (file.endsWith("\n") ? "" : "\n") + END;
        hiddenLines = isDeclared ? 1 : 0;
        separators = ((isDeclared ? declared.group(1) : "") + ",;\t|").toCharArray();
    }

    public List<Row> read() {
        // Where a single column makes a header, a title could pass for one, so the row that names the most is taken.
        for (int enough = Math.max(layout.enoughForHeader(), layout.required().size());
                enough >= layout.enoughForHeader();
                enough--) {
            headerColumns = enough;
            for (char candidate : separators) {
                separator = candidate;
                if (separator != NO_QUOTES && titleLines() >= 0) return rowsOf(parse());
            }
        }
        throw faults.fatal(
                1, "no header row found: one of the first " + MAX_TITLE_ROWS + " rows must name " + layout.wanted());
    }

    /** Returns what parts the cells, once the rows are read. */
    public char separator() {
        return separator;
    }

    /** Returns the header's columns in order, once the rows are read. */
    public List<Column> columns() {
        return columns;
    }

    /** Counts the lines above the header, or gives -1. Each is tried alone, so no fault can hide the separator. */
    private int titleLines() {
        String between = Pattern.quote(String.valueOf(separator));
        return text.lines()
                .limit(MAX_TITLE_ROWS)
                .map(line -> isHeader(List.of(line.replace("\"", "").split(between, 1000))))
                .toList()
                .indexOf(true);
    }

    private boolean isHeader(List<String> cells) {
        return cells.stream()
                        .map(cell -> layout.named(Cells.header(cell)))
                        .filter(column -> column != null)
                        .distinct()
                        .count()
                >= headerColumns;
    }

    private List<CsvRecord> parse() {
        List<CsvRecord> records = new ArrayList<>();
        String fault = parseInto(records, '"');
        // Excel quotes the cells of a TSV file. Google Sheets never does, so there a quote is part of the text.
        if (separator == '\t' && (fault != null || records.stream().anyMatch(CsvRows::swallowsCells))) {
            records.clear();
            fault = parseInto(records, NO_QUOTES);
        }
        if (fault != null && records.stream().noneMatch(record -> isHeader(record.getFields()))) {
            // A title typed by hand may use quotes in any way it likes.
            int titles = titleLines();
            text = "\n".repeat(titles) + text.split("\n", titles + 1)[titles];
            records.clear();
            fault = parseInto(records, '"');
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
    private @Nullable String parseInto(List<CsvRecord> records, char quote) {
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
                if (records.size() == SheetText.MAX_ROWS) return "is past the limit of " + SheetText.MAX_ROWS + " rows";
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
        columns = List.copyOf(indexes.keySet());
        Map<Column, String> names = new LinkedHashMap<>();
        indexes.forEach(
                (column, index) -> names.put(column, "column " + letters(index) + " (" + column.header() + ")"));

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
        Map<Column, Integer> indexes = new LinkedHashMap<>();
        for (int index = 0; index < header.getFieldCount(); index++) {
            Column column = layout.named(Cells.header(header.getField(index)));
            if (column != null && indexes.putIfAbsent(column, index) != null) {
                faults.add(
                        line,
                        "row " + rowNumber + ", column " + letters(index) + ": a second column is named "
                                + column.header());
            }
        }
        for (Column column : layout.required()) {
            if (!indexes.containsKey(column)) {
                faults.add(line, "row " + rowNumber + ": the header has no column named " + column.header());
            }
        }
        faults.throwIfAny();
        return indexes;
    }

    private static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
