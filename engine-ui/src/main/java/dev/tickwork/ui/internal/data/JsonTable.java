package dev.tickwork.ui.internal.data;

import com.fasterxml.jackson.core.JsonToken;
import dev.tickwork.ui.internal.sheet.Cells;
import dev.tickwork.ui.internal.sheet.Faults;
import dev.tickwork.ui.internal.sheet.JsonSheet;
import dev.tickwork.ui.internal.sheet.Row;
import java.io.IOException;
import java.util.StringJoiner;

/** Reads a JSON list of objects as rows. An array becomes a cell with an item on each line. */
final class JsonTable extends JsonSheet {
    private final RecordLayout<?> layout;

    JsonTable(String text, RecordLayout<?> layout, Faults faults) {
        super(text, faults, "table", "rows");
        this.layout = layout;
    }

    @Override
    protected void readEntry(String name) throws IOException {
        Row row = newRow(name);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Component column = layout.named(Cells.header(parser.currentName()));
            JsonToken value = parser.nextToken();
            if (column != null && row.columns().contains(column)) faults.add(row, column, "is given twice");
            if (column == null || value == JsonToken.VALUE_NULL) parser.skipChildren();
            else if (column.isList() && value == JsonToken.START_ARRAY) readItems(row, column);
            else readCell(row, column);
        }
    }

    private void readItems(Row row, Component column) throws IOException {
        StringJoiner items = new StringJoiner("\n");
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            boolean plain = parser.currentToken().isScalarValue() && parser.currentToken() != JsonToken.VALUE_NULL;
            if (plain && !parser.getText().isBlank() && !parser.getText().contains("\n")) items.add(parser.getText());
            else faults.add(row, column, "each item must be a number or one line of text");
            parser.skipChildren();
        }
        row.put(column, items.toString(), faults);
    }
}
