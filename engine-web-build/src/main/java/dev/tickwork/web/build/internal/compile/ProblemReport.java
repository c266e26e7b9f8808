package dev.tickwork.web.build.internal.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.ValueType;

/** Says which lines of a game lead to something that browsers lack, and what to do about each. */
final class ProblemReport {
    private static final int MAX_PLACES = Integer.getInteger("tickwork.web.problems", 20);
    private static final int MAX_THINGS = 4;
    private static final int MAX_STEPS = 8;

    /** A line of code, and the call that it makes on the way to the problem. */
    private record Step(
            MethodReference method,
            @Nullable TextLocation line,
            @Nullable Step next) {
        @Override
        public String toString() {
            String file = line == null ? null : line.getFileName();
            String place = line == null || file == null
                    ? ""
                    : "(" + file.substring(file.lastIndexOf('/') + 1) + ":" + line.getLine() + ")";
            return sourceClassOf(method) + "." + method.getName() + place;
        }
    }

    private record Finding(Step from, Set<String> lacked, String advice) {}

    private final CallGraph calls;
    private final Set<String> gameClasses;

    ProblemReport(CallGraph calls, Set<String> gameClasses) {
        this.calls = calls;
        this.gameClasses = gameClasses;
    }

    String of(List<Problem> problems) {
        Map<String, Finding> byPlace = new LinkedHashMap<>();
        Set<String> unplaced = new LinkedHashSet<>();
        for (Problem problem : problems) {
            CallLocation location = problem.getLocation();
            if (location == null || location.getMethod() == null) {
                unplaced.add(lacked(problem));
                continue;
            }
            Step from = wayFromTheGame(new Step(location.getMethod(), location.getSourceLocation(), null));
            // Many different things that the engine lacks may lie behind one line of the game.
            String place = from + (MAX_PLACES > 20 ? lacked(problem) : "");
            byPlace.computeIfAbsent(place, key -> new Finding(from, new LinkedHashSet<>(), advice(problem, from)))
                    .lacked()
                    .add(lacked(problem));
        }
        StringBuilder text = new StringBuilder("This game cannot be built for browsers.");
        byPlace.values().stream().limit(MAX_PLACES).forEach(finding -> describe(finding, text));
        if (byPlace.size() > MAX_PLACES)
            text.append("\n\nThere are " + (byPlace.size() - MAX_PLACES) + " more places.");
        unplaced.forEach(problem -> text.append("\n\n").append(problem));
        return text.toString();
    }

    private static void describe(Finding finding, StringBuilder text) {
        text.append("\n\n").append(finding.from());
        int steps = 0;
        for (Step step = finding.from().next(); step != null; step = step.next()) {
            if (++steps <= MAX_STEPS || step.next() == null)
                text.append("\n  calls ").append(step);
        }
        finding.lacked().stream()
                .limit(MAX_THINGS)
                .forEach(thing -> text.append("\n  ").append(thing));
        if (!finding.advice().isEmpty()) text.append("\n  ").append(finding.advice());
    }

    /** Returns the shortest chain of calls from a class of the game's, or the last step alone if none leads there. */
    private Step wayFromTheGame(Step last) {
        ArrayDeque<Step> waiting = new ArrayDeque<>(List.of(last));
        Set<MethodReference> seen = new HashSet<>(Set.of(last.method()));
        for (Step step; (step = waiting.poll()) != null; ) {
            if (gameClasses.contains(sourceClassOf(step.method()))) return step;
            CallGraphNode node = calls.getNode(step.method());
            if (node == null) continue;
            for (CallSite site : node.getCallerCallSites()) {
                for (CallGraphNode caller : site.getCallers()) {
                    if (seen.add(caller.getMethod())) {
                        Collection<? extends TextLocation> lines = site.getLocations(caller);
                        waiting.add(new Step(
                                caller.getMethod(),
                                lines.isEmpty() ? null : lines.iterator().next(),
                                step));
                    }
                }
            }
        }
        return last;
    }

    /** TeaVM makes a class for each lambda and method reference, and names it after the one that holds it. */
    static String sourceClassOf(MethodReference method) {
        String name = method.getClassName();
        return name.contains("$lambda$_") ? name.replaceFirst("\\$[^$]*\\$lambda\\$_.*", "") : name;
    }

    private static boolean isAbsence(Problem problem) {
        return problem.getText().endsWith("was not found") && problem.getParams().length == 1;
    }

    private static String lacked(Problem problem) {
        if (isAbsence(problem)) return "uses " + nameOf(problem.getParams()[0]) + ", which browsers lack.";
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        return text.getText();
    }

    private static String nameOf(Object thing) {
        if (thing instanceof FieldReference field) return field.getClassName() + "." + field.getFieldName();
        if (!(thing instanceof MethodReference method)) return thing.toString();
        String parameters = List.of(method.getParameterTypes()).stream()
                .map(ProblemReport::simpleName)
                .collect(Collectors.joining(", ", "(", ")"));
        return method.getName().equals("<init>")
                ? "new " + method.getClassName() + parameters
                : method.getClassName() + "." + method.getName() + parameters;
    }

    private static String simpleName(ValueType type) {
        if (type instanceof ValueType.Array array) return simpleName(array.getItemType()) + "[]";
        if (type instanceof ValueType.Primitive primitive) {
            return primitive
                    .getKind()
                    .name()
                    .toLowerCase(Locale.ROOT)
                    .replace("integer", "int")
                    .replace("character", "char");
        }
        String name = ((ValueType.Object) type).getClassName();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Any other problem than an absence carries its own advice. */
    private static String advice(Problem problem, Step from) {
        if (!isAbsence(problem)) return "";
        List<String> names = new ArrayList<>();
        for (Step step = from.next(); step != null; step = step.next()) names.add(nameOf(step.method()));
        names.add(nameOf(problem.getParams()[0]).replaceFirst("^new ", ""));
        return Advice.about(names);
    }
}
