package dev.tickwork.ui.internal.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns of one kind of sheet. */
public interface Layout {
    /** Returns the column that a clean header cell names, or null if it is one for the writer's notes. */
    @Nullable
    Column named(String cell);

    List<? extends Column> required();

    /** Returns how many of its columns a row must name to be taken for the header. */
    int enoughForHeader();

    /** Returns the words that follow "must name" in the message for a sheet with no header. */
    String wanted();
}
