package dev.tickwork.ui.internal.sheet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads rows from a JSON list of objects, which may stand alone or be the one list in an object. */
public abstract class JsonSheet {
    private static final int MAX_DEPTH = 16;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();

    protected final JsonParser parser;
    protected final Faults faults;
    private final String whole;
    private final String entries;
    private final List<Row> rows = new ArrayList<>();

    /** {@code whole} and {@code entries} are what messages call the list and its objects. */
    protected JsonSheet(String text, Faults faults, String whole, String entries) {
        this.faults = faults;
        this.whole = whole;
        this.entries = entries;
        try {
            parser = JSON.createParser(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e); // Opening a string cannot fail.
        }
    }

    /** Reads the object that the parser has just opened, starting with {@link #newRow}. */
    protected abstract void readEntry(String name) throws IOException;

    public final List<Row> read() {
        try (parser) {
            return readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e); // Nor can closing one.
        }
    }

    private List<Row> readAll() {
        try {
            JsonToken first = parser.nextToken();
            if (first == JsonToken.START_ARRAY) readList();
            else if (first != JsonToken.START_OBJECT || !readOnlyList()) throw fatal("holds no list of " + entries);
            if (parser.nextToken() != null) throw fatal("there is more text after the " + whole);
            return rows;
        } catch (StreamConstraintsException e) {
            throw fatal("is nested more than " + MAX_DEPTH + " deep, or holds an absurdly long name or number");
        } catch (IOException e) {
            if (String.valueOf(e.getMessage()).contains("end-of-input")) throw fatal("the JSON is cut short");
            String reason = Cells.clean(String.valueOf(e.getMessage()).split("\n|: enable | \\(for | \\(start ", 2)[0]);
            throw fatal("column " + parser.currentLocation().getColumnNr() + ": is not valid JSON: " + reason);
        }
    }

    /** Returns whether the object has a list. */
    private boolean readOnlyList() throws IOException {
        boolean found = false;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            boolean isList = parser.nextToken() == JsonToken.START_ARRAY;
            if (!isList) parser.skipChildren();
            else if (rows.isEmpty()) readList();
            else throw fatal(Cells.quote(parser.currentName()) + " is a second " + whole + "; give each its own file");
            found |= isList;
        }
        return found;
    }

    private void readList() throws IOException {
        for (int entry = 1; parser.nextToken() != JsonToken.END_ARRAY; entry++) readEntry("entry " + entry);
    }

    protected final Row newRow(String name) {
        if (parser.currentToken() != JsonToken.START_OBJECT) throw fatal(name + " must be an object in { }");
        if (rows.size() == SheetText.MAX_ROWS) throw fatal("is past the limit of " + SheetText.MAX_ROWS + " entries");
        Row row = new Row(parser.currentLocation().getLineNr(), name, Map.of());
        rows.add(row);
        return row;
    }

    /** Puts the value that the parser is at into a cell. */
    protected final void readCell(Row row, Column column) throws IOException {
        if (parser.currentToken().isScalarValue()) {
            row.put(column, parser.getText(), faults);
        } else {
            faults.add(row, column, "must be text or a number");
            parser.skipChildren();
        }
    }

    private TickworkException fatal(String problem) {
        return faults.fatal(parser.currentLocation().getLineNr(), problem);
    }
}
