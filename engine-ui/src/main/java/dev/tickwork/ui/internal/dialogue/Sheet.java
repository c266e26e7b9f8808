package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Sprite;
import dev.tickwork.ui.dialogue.Dialogue.Choice;
import dev.tickwork.ui.dialogue.Dialogue.Flag;
import dev.tickwork.ui.dialogue.Dialogue.Line;
import dev.tickwork.ui.internal.sheet.CsvRows;
import dev.tickwork.ui.internal.sheet.Digest;
import dev.tickwork.ui.internal.sheet.Faults;
import dev.tickwork.ui.internal.sheet.Row;
import dev.tickwork.ui.internal.sheet.SheetText;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A dialogue file, read and checked. */
public final class Sheet {
    private final List<Line> lines;
    private final Map<String, Line> byId = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Sprite> portraits = new LinkedHashMap<>();
    private final List<Asset> images;
    private final Digest digest = new Digest();

    private Sheet(String name, List<Row> rows, List<Line> lines) {
        this.lines = lines;
        for (Line line : lines) {
            byId.put(line.id(), line);
            digest(line);
        }
        Set<String> sought = new HashSet<>();
        for (Row row : rows) {
            String portrait = row.get(DialogueColumn.PORTRAIT).replace('\\', '/');
            if (!row.has(DialogueColumn.ID) || portrait.isEmpty() || !sought.add(portrait)) continue;
            Sprite found = Portraits.find(name, row);
            if (found != null) portraits.put(portrait, found);
        }
        images =
                portraits.values().stream().<Asset>map(Sprite::image).distinct().toList();
    }

    public static Sheet read(String name) {
        Faults faults = new Faults(name);
        List<Row> rows = rowsOf(name, faults);
        return new Sheet(name, rows, LineBuilder.build(rows, faults));
    }

    private static List<Row> rowsOf(String name, Faults faults) {
        String text = SheetText.read(name, faults);
        return SheetText.isJson(name, text)
                ? new JsonRows(text, faults).read()
                : new CsvRows(text, DialogueColumn.LAYOUT, faults).read();
    }

    /** Returns every name, line and choice in a file, by the words that tell a writer where it is. */
    public static Map<String, Spoken> spokenIn(String name) {
        Faults faults = new Faults(name);
        List<Row> rows = rowsOf(name, faults);
        LineBuilder.build(rows, faults);
        Map<String, Spoken> spoken = new LinkedHashMap<>();
        for (Row row : rows) {
            for (DialogueColumn column :
                    List.of(DialogueColumn.SPEAKER, DialogueColumn.LINE, DialogueColumn.RESPONSES)) {
                boolean shows = row.has(column) && (row.has(DialogueColumn.ID) || column == DialogueColumn.RESPONSES);
                if (shows) spoken.put(name + ":" + row.fileLine + ": " + row.place(column), Spoken.of(row, column));
            }
        }
        return spoken;
    }

    public List<Line> lines() {
        return lines;
    }

    public @Nullable Line find(String id) {
        return byId.get(id);
    }

    public @Nullable Sprite portrait(String written) {
        return portraits.get(written);
    }

    public List<Asset> images() {
        return images;
    }

    public long fingerprint() {
        return digest.value();
    }

    private void digest(Line line) {
        digest.add(line.id());
        digest.add(line.speaker());
        digest.add(line.portrait());
        digest(line.text(), line.conditions(), line.sets(), line.next());
        digest.add(Integer.toString(line.choices().size()));
        for (Choice choice : line.choices()) digest(choice.text(), choice.conditions(), choice.sets(), choice.next());
    }

    private void digest(String text, List<Flag> conditions, List<Flag> sets, String next) {
        digest.add(text);
        conditions.forEach(flag -> digest.add("?" + flag));
        sets.forEach(flag -> digest.add("=" + flag));
        digest.add(">" + next);
    }
}
