package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.ui.dialogue.Dialogue.Choice;
import dev.tickwork.ui.dialogue.Dialogue.Flag;
import dev.tickwork.ui.dialogue.Dialogue.Line;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A dialogue file, read and checked. */
public final class Sheet {
    static final int MAX_ROWS = 50_000;
    private static final int MAX_CHARACTERS = 4_000_000;
    private static final Pattern JSON_START = Pattern.compile("\\s*+(?:\\{\\s*+(?:[\"}]|$)|\\[\\s*+[{\\[\\]])");

    /** What surrounds a sheet copied from Markdown. Its lines stay, so that messages count them. */
    private static final Pattern FENCE = Pattern.compile("\\A```\\w*+(?=\n)|(?<=\n)```\\s*+\\z");

    private static final long FNV_OFFSET = 0xCBF29CE484222325L;
    private static final long FNV_PRIME = 0x100000001B3L;

    private final List<Line> lines;
    private final Map<String, Line> byId = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Sprite> portraits = new LinkedHashMap<>();
    private final List<Asset> images;
    private long fingerprint = FNV_OFFSET;

    private Sheet(String name, List<Row> rows, List<Line> lines) {
        this.lines = lines;
        for (Line line : lines) {
            byId.put(line.id(), line);
            digest(line);
        }
        Set<String> sought = new HashSet<>();
        for (Row row : rows) {
            String portrait = row.get(Column.PORTRAIT).replace('\\', '/');
            if (!row.has(Column.ID) || portrait.isEmpty() || !sought.add(portrait)) continue;
            Sprite found = Portraits.find(name, row);
            if (found != null) portraits.put(portrait, found);
        }
        images =
                portraits.values().stream().<Asset>map(Sprite::image).distinct().toList();
    }

    public static Sheet read(String name) {
        Faults faults = new Faults(name);
        String text = FENCE.matcher(Assets.current().readText(name)).replaceAll("");
        if (text.indexOf('\0') >= 0) {
            throw faults.fatal(0, "is not a text file; export the sheet as CSV (UTF-8) or TSV");
        }
        if (text.length() > MAX_CHARACTERS) {
            throw faults.fatal(0, "is longer than the limit of " + MAX_CHARACTERS + " characters");
        }
        if (text.isBlank()) throw faults.fatal(0, "is empty");
        List<Row> rows = isJson(name, text) ? JsonRows.read(text, faults) : CsvRows.read(text, faults);
        return new Sheet(name, rows, LineBuilder.build(rows, faults));
    }

    private static boolean isJson(String name, String text) {
        return name.toLowerCase(Locale.ROOT).endsWith(".json")
                || JSON_START.matcher(text).lookingAt();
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
        return fingerprint;
    }

    private void digest(Line line) {
        digest(line.id());
        digest(line.speaker());
        digest(line.portrait());
        digest(line.text(), line.conditions(), line.sets(), line.next());
        digest(Integer.toString(line.choices().size()));
        for (Choice choice : line.choices()) digest(choice.text(), choice.conditions(), choice.sets(), choice.next());
    }

    private void digest(String text, List<Flag> conditions, List<Flag> sets, String next) {
        digest(text);
        conditions.forEach(flag -> digest("?" + flag));
        sets.forEach(flag -> digest("=" + flag));
        digest(">" + next);
    }

    private void digest(String text) {
        for (int i = 0; i < text.length(); i++) fingerprint = (fingerprint ^ text.charAt(i)) * FNV_PRIME;
        fingerprint *= FNV_PRIME; // As if a NUL, which no cell holds, ended it.
    }
}
