package dev.tickwork.ui.internal.dialogue;

import com.fasterxml.jackson.core.JsonToken;
import dev.tickwork.ui.internal.sheet.Cells;
import dev.tickwork.ui.internal.sheet.Column;
import dev.tickwork.ui.internal.sheet.Faults;
import dev.tickwork.ui.internal.sheet.JsonSheet;
import dev.tickwork.ui.internal.sheet.Row;
import java.io.IOException;

/** Reads Pangolengine's export, {@code {"sheet name": [line, ...]}}, as the rows that it was made from. */
final class JsonRows extends JsonSheet {
    JsonRows(String text, Faults faults) {
        super(text, faults, "conversation", "lines");
    }

    @Override
    protected void readEntry(String name) throws IOException {
        Row line = readObject(name, true);
        if (!line.has(DialogueColumn.ID)) faults.add(line, DialogueColumn.ID, "is missing");
    }

    private Row readObject(String name, boolean isLine) throws IOException {
        Row row = newRow(name);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Column column = DialogueColumn.LAYOUT.named(Cells.header(parser.currentName()));
            JsonToken value = parser.nextToken();
            if (column == null || value == JsonToken.VALUE_NULL || (column == DialogueColumn.ID && !isLine)) {
                parser.skipChildren();
            } else if (column == DialogueColumn.RESPONSES && isLine && value == JsonToken.START_ARRAY) {
                for (int choice = 1; parser.nextToken() != JsonToken.END_ARRAY; choice++) {
                    readObject(name + ", response " + choice, false);
                }
            } else {
                readCell(row, column);
            }
        }
        return row;
    }
}
