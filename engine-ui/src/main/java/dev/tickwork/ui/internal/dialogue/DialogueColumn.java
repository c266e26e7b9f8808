package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.ui.internal.sheet.Cells;
import dev.tickwork.ui.internal.sheet.Column;
import dev.tickwork.ui.internal.sheet.Layout;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The columns that mean something in a dialogue sheet. Any other holds the writer's notes. */
enum DialogueColumn implements Column {
    ID(100),
    SPEAKER(100),
    PORTRAIT(500),
    LINE(4000),
    RESPONSES(400),
    NEXT(100),
    IF(1000),
    SET(1000);

    /** A column such as {@code line:ja}. */
    record Translated(DialogueColumn original, String tag) implements Column {
        @Override
        public String header() {
            return original.header() + ":" + tag;
        }

        @Override
        public int maxLength() {
            return 3 * original.maxLength();
        }

        @Override
        public boolean keepsWordBreaks() {
            return true;
        }
    }

    static final Layout LAYOUT = new Layout() {
        @Override
        public @Nullable Column named(String cell) {
            int colon = cell.indexOf(':');
            if (colon < 0) return plain(cell);
            DialogueColumn original = plain(cell.substring(0, colon).strip());
            String tag = Cells.languageTag(cell.substring(colon + 1).strip());
            boolean isText = original == SPEAKER || original == LINE || original == RESPONSES;
            return original != null && isText && tag != null ? new Translated(original, tag) : null;
        }

        @Override
        public List<? extends Column> required() {
            return List.of(ID, SPEAKER, LINE, RESPONSES, NEXT);
        }

        @Override
        public int enoughForHeader() {
            return 3;
        }

        @Override
        public String wanted() {
            return "the columns id, speaker, line, responses and next";
        }
    };

    private final int maxLength;

    DialogueColumn(int maxLength) {
        this.maxLength = maxLength;
    }

    private static @Nullable DialogueColumn plain(String cell) {
        String name = cell.toLowerCase(Locale.ROOT);
        if (name.equals("response")) return RESPONSES;
        for (DialogueColumn column : values()) {
            if (column.header().equals(name)) return column;
        }
        return null;
    }

    @Override
    public String header() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public int maxLength() {
        return maxLength;
    }
}
