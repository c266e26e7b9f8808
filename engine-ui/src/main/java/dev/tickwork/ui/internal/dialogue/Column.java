package dev.tickwork.ui.internal.dialogue;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The columns that mean something. Any other holds the writer's notes. */
enum Column {
    ID(true, 100),
    SPEAKER(true, 100),
    PORTRAIT(false, 500),
    LINE(true, 4000),
    RESPONSES(true, 400),
    NEXT(true, 100),
    IF(false, 1000),
    SET(false, 1000);

    final boolean required;
    final int maxLength;
    final String header = name().toLowerCase(Locale.ROOT);

    Column(boolean required, int maxLength) {
        this.required = required;
        this.maxLength = maxLength;
    }

    static @Nullable Column named(String cell) {
        String name = cell.length() > 100 ? "" : Cells.clean(cell).toLowerCase(Locale.ROOT);
        if (name.equals("response")) return RESPONSES;
        for (Column column : values()) {
            if (column.header.equals(name)) return column;
        }
        return null;
    }
}
