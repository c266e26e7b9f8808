package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.core.Texts;
import dev.tickwork.ui.internal.sheet.Column;
import dev.tickwork.ui.internal.sheet.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A speaker's name, a line or a choice, with the translations that stand beside it in the sheet. */
public record Spoken(String original, List<Translation> translations) {
    public record Translation(String tag, String text) {}

    static Spoken of(Row row, DialogueColumn column) {
        List<Translation> translations = new ArrayList<>();
        for (Column other : row.columns()) {
            if (other instanceof DialogueColumn.Translated translated
                    && translated.original() == column
                    && row.has(other)) {
                translations.add(new Translation(translated.tag(), row.get(other)));
            }
        }
        return new Spoken(row.get(column), List.copyOf(translations));
    }

    /** Returns the sheet's own translation, or else takes the original for a key of the game's texts. */
    public String in(Texts texts) {
        String beside = beside(texts.language().tag());
        return beside != null ? beside : texts.get(original);
    }

    /** Returns the sheet's translation for a language, or for the nearest one that it is a variety of. */
    public @Nullable String beside(String tag) {
        Translation best = null;
        for (int i = 0; i < translations.size(); i++) {
            Translation candidate = translations.get(i);
            int length = candidate.tag().length();
            boolean suits = tag.startsWith(candidate.tag()) && (tag.length() == length || tag.charAt(length) == '-');
            if (suits && (best == null || length > best.tag().length())) best = candidate;
        }
        return best == null ? null : best.text();
    }
}
