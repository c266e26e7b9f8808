package dev.tickwork.samples.inspect;

import dev.tickwork.core.TickworkException;
import dev.tickwork.ui.dialogue.Dialogue;
import dev.tickwork.ui.dialogue.Dialogue.Choice;
import dev.tickwork.ui.dialogue.Dialogue.Flag;
import dev.tickwork.ui.dialogue.Dialogue.Line;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a dialogue sheet and prints its tree. Each line is printed once, under the first link that leads to it. */
final class DialogueInspector implements Inspector {
    /** Deeper branches are indented no further, which keeps the output of a long chain of choices linear. */
    private static final int MAX_INDENT = 16;

    /** A line to print, or else one of its choices. */
    private record Branch(int depth, Line line, int choice) {
        static final int LINE = -1;
    }

    @Override
    public String kind() {
        return "a dialogue sheet";
    }

    @Override
    public boolean accepts(Path file, Start start) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        String text = start.text.toLowerCase(Locale.ROOT);
        return Stream.of(".csv", ".tsv", ".tab", ".xlsx", ".xls", ".ods").anyMatch(name::endsWith)
                || (text.contains("line") && (text.contains("speaker") || text.contains("responses")));
    }

    @Override
    public String inspect(Request request, PrintStream out) {
        if (request.png() != null) {
            throw new TickworkException("A dialogue sheet has no picture: leave out --png");
        }
        Dialogue dialogue = Dialogue.of(request.file().toAbsolutePath().toString());
        List<Line> lines = dialogue.lines();
        Set<String> printed = new HashSet<>();
        for (Line line : lines) {
            if (printed.contains(line.id())) continue;
            if (!printed.isEmpty()) out.println("\nNothing above leads here, so only the game can start it:");
            printFrom(dialogue, line, printed, out);
        }
        int choices = lines.stream().mapToInt(line -> line.choices().size()).sum();
        long speakers = lines.stream()
                .map(Line::speaker)
                .filter(name -> !name.isEmpty())
                .distinct()
                .count();
        return "lines=" + lines.size() + " choices=" + choices + " speakers=" + speakers;
    }

    private static void printFrom(Dialogue dialogue, Line root, Set<String> printed, PrintStream out) {
        Deque<Branch> pending = new ArrayDeque<>(List.of(new Branch(0, root, Branch.LINE)));
        while (!pending.isEmpty()) {
            Branch branch = pending.pop();
            Line line = branch.line();
            String indent = "  ".repeat(Math.min(branch.depth(), MAX_INDENT));
            if (branch.choice() != Branch.LINE) {
                Choice choice = line.choices().get(branch.choice());
                out.println(indent + "* " + describe(choice.text(), choice.conditions(), choice.sets())
                        + link(choice.next()));
                Line next = dialogue.find(choice.next());
                if (next != null) pending.push(new Branch(branch.depth() + 1, next, Branch.LINE));
            } else if (printed.add(line.id())) {
                boolean movesOn = line.choices().isEmpty() || mayPassOverChoices(line);
                out.println(indent + "[" + line.id() + "] " + (line.speaker().isEmpty() ? "" : line.speaker() + ": ")
                        + describe(line.text(), line.conditions(), line.sets()) + (movesOn ? link(line.next()) : ""));
                Line next = dialogue.find(line.next());
                if (movesOn && next != null) pending.push(new Branch(branch.depth(), next, Branch.LINE));
                for (int choice = line.choices().size() - 1; choice >= 0; choice--) {
                    pending.push(new Branch(branch.depth() + 1, line, choice));
                }
            }
        }
    }

    private static boolean mayPassOverChoices(Line line) {
        return !line.conditions().isEmpty()
                || line.choices().stream()
                        .noneMatch(choice -> choice.conditions().isEmpty());
    }

    private static String describe(String text, List<Flag> conditions, List<Flag> sets) {
        return text.replace("\n", " / ") + flags("if", conditions) + flags("set", sets);
    }

    private static String flags(String verb, List<Flag> flags) {
        return flags.isEmpty()
                ? ""
                : flags.stream().map(Flag::toString).collect(Collectors.joining(" ", " (" + verb + " ", ")"));
    }

    private static String link(String id) {
        return id.isEmpty() ? " -> end" : " -> [" + id + "]";
    }
}
