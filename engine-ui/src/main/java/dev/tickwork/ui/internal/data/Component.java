package dev.tickwork.ui.internal.data;

import dev.tickwork.ui.internal.sheet.Column;

/**
 * A record's component, as a column.
 *
 * @param type that of the value, or of each item of a list
 */
record Component(String header, Class<?> type, boolean isList) implements Column {
    @Override
    public int maxLength() {
        return 10_000;
    }
}
