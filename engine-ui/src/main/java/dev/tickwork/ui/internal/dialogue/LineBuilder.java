package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.core.Texts;
import dev.tickwork.ui.dialogue.Dialogue.Choice;
import dev.tickwork.ui.dialogue.Dialogue.Flag;
import dev.tickwork.ui.dialogue.Dialogue.Line;
import dev.tickwork.ui.internal.sheet.Cells;
import dev.tickwork.ui.internal.sheet.Column;
import dev.tickwork.ui.internal.sheet.Faults;
import dev.tickwork.ui.internal.sheet.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Turns rows into lines, checking ids, links and flags. */
final class LineBuilder {
    private static final int MAX_CHOICES = 16;
    private static final String END = "-1";
    private static final Pattern BETWEEN_FLAGS = Pattern.compile("[\\s\\p{Z},;&]+");
    private static final Pattern FLAG = Pattern.compile("(?i)!?(?!(?:and|or|not)$)[\\p{L}\\p{M}\\p{N}_.:-]+");

    private final Faults faults;
    private final Map<String, Row> byId = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private LineBuilder(Faults faults) {
        this.faults = faults;
    }

    static List<Line> build(List<Row> rows, Faults faults) {
        LineBuilder builder = new LineBuilder(faults);
        List<Line> lines = builder.group(rows).stream().map(builder::line).toList();
        if (lines.isEmpty()) throw faults.fatal(0, "has no lines: each needs a row with an id");
        faults.throwIfAny();
        return lines;
    }

    /** Returns each line's rows: the one with its id, then those of its further choices. */
    private List<List<Row>> group(List<Row> rows) {
        List<List<Row>> groups = new ArrayList<>();
        for (Row row : rows) {
            if (row.has(DialogueColumn.ID)) {
                register(row);
                groups.add(new ArrayList<>(List.of(row)));
            } else if (row.has(DialogueColumn.LINE)) {
                faults.add(row, DialogueColumn.ID, "is blank, but the row has a line; give it an id");
            } else if (row.has(DialogueColumn.RESPONSES)) {
                if (groups.isEmpty()) faults.add(row, DialogueColumn.RESPONSES, "this choice has no line above it");
                else groups.get(groups.size() - 1).add(row);
            } else if (row.has(DialogueColumn.NEXT) || row.has(DialogueColumn.IF) || row.has(DialogueColumn.SET)) {
                faults.add(row, DialogueColumn.RESPONSES, "is blank, so the row's next, if and set belong to nothing");
            }
        }
        return groups;
    }

    private void register(Row row) {
        String id = Cells.id(row.get(DialogueColumn.ID));
        Row earlier = byId.putIfAbsent(id, row);
        if (id.equals(END)) faults.add(row, DialogueColumn.ID, "-1 means the end, so it cannot be an id");
        else if (earlier != null)
            faults.add(row, DialogueColumn.ID, "duplicate id " + Cells.quote(id) + ", first used in " + earlier.name);
    }

    private Line line(List<Row> rows) {
        Row first = rows.get(0);
        List<Choice> choices = new ArrayList<>();
        for (Row row : rows) {
            if (!row.has(DialogueColumn.RESPONSES)) continue;
            if (choices.size() == MAX_CHOICES) {
                faults.add(row, DialogueColumn.RESPONSES, "a line has at most " + MAX_CHOICES + " choices");
            }
            choices.add(new ParsedChoice(
                    Spoken.of(row, DialogueColumn.RESPONSES),
                    flags(row, DialogueColumn.IF),
                    flags(row, DialogueColumn.SET),
                    next(row)));
        }
        // On a row with a response, next, if and set belong to that choice.
        boolean own = !first.has(DialogueColumn.RESPONSES);
        return new ParsedLine(
                Cells.id(first.get(DialogueColumn.ID)),
                Spoken.of(first, DialogueColumn.SPEAKER),
                first.get(DialogueColumn.PORTRAIT).replace('\\', '/'),
                Spoken.of(first, DialogueColumn.LINE),
                own ? flags(first, DialogueColumn.IF) : List.of(),
                own ? flags(first, DialogueColumn.SET) : List.of(),
                own ? next(first) : "",
                List.copyOf(choices));
    }

    private String next(Row row) {
        String id = Cells.id(row.get(DialogueColumn.NEXT));
        if (id.isEmpty() || id.equals(END)) return "";
        Row target = byId.get(id);
        if (target != null) return Cells.id(target.get(DialogueColumn.ID));
        faults.add(
                row,
                DialogueColumn.NEXT,
                "no line has the id " + Cells.quote(id) + " (blank or -1 ends the conversation)");
        return "";
    }

    private List<Flag> flags(Row row, Column column) {
        List<Flag> flags = new ArrayList<>();
        for (String word : BETWEEN_FLAGS.split(row.get(column).replaceAll("! +", "!"), -1)) {
            if (word.isEmpty()) continue;
            if (!FLAG.matcher(word).matches()) {
                faults.add(row, column, Cells.quote(word) + " is not a flag; write names such as has_oil or !has_oil");
                break;
            }
            boolean value = !word.startsWith("!");
            flags.add(new Flag(word.substring(value ? 0 : 1), value));
        }
        return List.copyOf(flags);
    }

    private record ParsedLine(
            String id,
            Spoken name,
            String portrait,
            Spoken words,
            List<Flag> conditions,
            List<Flag> sets,
            String next,
            List<Choice> choices)
            implements Line {
        @Override
        public String speaker() {
            return name.original();
        }

        @Override
        public String speaker(Texts texts) {
            return name.in(texts);
        }

        @Override
        public String text() {
            return words.original();
        }

        @Override
        public String text(Texts texts) {
            return words.in(texts);
        }
    }

    private record ParsedChoice(Spoken words, List<Flag> conditions, List<Flag> sets, String next) implements Choice {
        @Override
        public String text() {
            return words.original();
        }

        @Override
        public String text(Texts texts) {
            return words.in(texts);
        }
    }
}
