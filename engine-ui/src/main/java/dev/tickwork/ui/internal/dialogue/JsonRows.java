package dev.tickwork.ui.internal.dialogue;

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

/** Reads Pangolengine's export, {@code {"sheet name": [line, ...]}}, as the rows that it was made from. */
final class JsonRows {
    private static final int MAX_DEPTH = 16;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();

    private final JsonParser parser;
    private final Faults faults;
    private final List<Row> rows = new ArrayList<>();

    private JsonRows(JsonParser parser, Faults faults) {
        this.parser = parser;
        this.faults = faults;
    }

    static List<Row> read(String text, Faults faults) {
        try (JsonParser parser = JSON.createParser(text)) {
            return new JsonRows(parser, faults).read();
        } catch (IOException e) {
            throw new UncheckedIOException(e); // Opening and closing a string cannot fail.
        }
    }

    private List<Row> read() {
        try {
            JsonToken first = parser.nextToken();
            if (first == JsonToken.START_ARRAY) readLines();
            else if (first == JsonToken.START_OBJECT) readSheets();
            else throw fatal("holds no list of lines");
            if (parser.nextToken() != null) throw fatal("there is more text after the conversation");
            return rows;
        } catch (StreamConstraintsException e) {
            throw fatal("is nested more than " + MAX_DEPTH + " deep, or holds an absurdly long name or number");
        } catch (IOException e) {
            if (String.valueOf(e.getMessage()).contains("end-of-input")) throw fatal("the JSON is cut short");
            String reason = Cells.clean(String.valueOf(e.getMessage()).split("\n|: enable | \\(for | \\(start ", 2)[0]);
            throw fatal("column " + parser.currentLocation().getColumnNr() + ": is not valid JSON: " + reason);
        }
    }

    private void readSheets() throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            if (parser.nextToken() != JsonToken.START_ARRAY) parser.skipChildren();
            else if (rows.isEmpty()) readLines();
            else throw fatal(Cells.quote(parser.currentName()) + " is a second conversation; give each its own file");
        }
    }

    private void readLines() throws IOException {
        for (int entry = 1; parser.nextToken() != JsonToken.END_ARRAY; entry++) {
            Row line = readObject("entry " + entry, true);
            if (!line.has(Column.ID)) faults.add(line, Column.ID, "is missing");
        }
    }

    private Row readObject(String name, boolean isLine) throws IOException {
        if (parser.currentToken() != JsonToken.START_OBJECT) throw fatal(name + " must be an object in { }");
        if (rows.size() == Sheet.MAX_ROWS) throw fatal("is past the limit of " + Sheet.MAX_ROWS + " entries");
        Row row = new Row(parser.currentLocation().getLineNr(), name, Map.of());
        rows.add(row);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Column column = Column.named(parser.currentName());
            JsonToken value = parser.nextToken();
            if (column == null || value == JsonToken.VALUE_NULL || (column == Column.ID && !isLine)) {
                parser.skipChildren();
            } else if (column == Column.RESPONSES && isLine && value == JsonToken.START_ARRAY) {
                for (int choice = 1; parser.nextToken() != JsonToken.END_ARRAY; choice++) {
                    readObject(name + ", response " + choice, false);
                }
            } else if (value.isScalarValue()) {
                row.put(column, parser.getText(), faults);
            } else {
                faults.add(row, column, "must be text or a number");
                parser.skipChildren();
            }
        }
        return row;
    }

    private TickworkException fatal(String problem) {
        return faults.fatal(parser.currentLocation().getLineNr(), problem);
    }
}
