package dev.tickwork.samples.web.bits;

import static java.util.stream.Collectors.joining;

import dev.tickwork.samples.web.TestSite;
import dev.tickwork.samples.web.bits.cases.Cases;
import dev.tickwork.web.build.SiteBuilder;
import dev.tickwork.web.build.WebGame;
import dev.tickwork.web.build.internal.ClassPath;
import dev.tickwork.web.build.internal.compile.WebLibrary;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** Writes every operation into one program, and compares what it gives on this JVM with what it gives in a browser. */
final class Comparison {
    private static final String PROGRAM = "dev.tickwork.samples.web.bits.cases.EveryOperation";
    private static final int GROUP_SIZE = 128;
    private static final int EXAMPLES = 2;
    private static final Pattern FRACTION = Pattern.compile("(float|double):(-?\\d+)");

    /** A trap ends only its own call, so the others are still compared. */
    private static final String CALL =
            "((...given) => { try { return probe(...given); } catch (e) { return '' + e; } })";

    private final List<Operation> operations = new ArrayList<>(Operators.all());
    private final Path folder;
    private final Cases onTheJvm;
    private final CompletableFuture<List<String>> hashes;

    Comparison(Path folder) throws IOException, ReflectiveOperationException {
        this.folder = Files.createDirectories(folder);
        try (ClassPath path = new ClassPath(TestSite.classPath())) {
            operations.addAll(Library.all(new WebLibrary(path)::accepts));
        }
        Path source = Files.writeString(folder.resolve("EveryOperation.java"), source());
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String classPath = TestSite.classPath().stream().map(Path::toString).collect(joining(File.pathSeparator));
        String[] arguments = {
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-cp",
            classPath,
            "-d",
            classes().toString(),
            source.toString()
        };
        if (ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments) != 0) {
            throw new IllegalStateException(errors.toString());
        }
        URLClassLoader loader = new URLClassLoader(
                new URL[] {classes().toUri().toURL()}, getClass().getClassLoader());
        onTheJvm = (Cases) loader.loadClass(PROGRAM).getConstructor().newInstance();
        // The JVM's side runs while the site is built.
        hashes = CompletableFuture.supplyAsync(() -> IntStream.range(0, operations.size())
                .mapToObj(id -> Integer.toString(expected(id).hashCode()))
                .toList());
    }

    List<Operation> operations() {
        return operations;
    }

    private Path classes() {
        return folder.resolve("classes");
    }

    /** Builds the program as for players, with every optimisation, and returns its site. */
    Path buildSite() {
        List<Path> classPath = new ArrayList<>(TestSite.classPath());
        classPath.add(classes());
        Path site = folder.resolve("site");
        new SiteBuilder(classPath)
                .add(new WebGame("bits", "Bits", PROGRAM, List.of("none")))
                .build(site);
        return site;
    }

    private String source() {
        StringBuilder text = new StringBuilder("""
                package dev.tickwork.samples.web.bits.cases;
                import dev.tickwork.samples.web.bits.cases.Structures.Suit;
                import java.lang.Math;
                import java.util.*;
                import java.util.Random;
                import java.util.stream.*;
                import org.joml.*;
                @SuppressWarnings("all")
                public class EveryOperation extends Cases {
                public static void main(String[] args) { CasesPage.offer(new EveryOperation()); }
                """);
        // A class for each group, since one could not hold the constants of all.
        StringBuilder groups = new StringBuilder();
        for (int first = 0; first < operations.size(); first += GROUP_SIZE) {
            groups.append("if (id < " + (first + GROUP_SIZE) + ") return From" + first + ".apply(id, o);\n");
            text.append("static class From" + first + " {\n");
            StringBuilder calls = new StringBuilder();
            for (int id = first; id < Math.min(first + GROUP_SIZE, operations.size()); id++) {
                text.append("static Object n" + id + "(Structures o) { "
                        + operations.get(id).code() + " }\n");
                calls.append("case " + id + ": return n" + id + "(o); ");
            }
            text.append("static Object apply(int id, Structures o) { switch (id) { " + calls + "} return null; }}\n");
        }
        return text + "protected Object apply(int id, Structures o) {\n" + groups + "return null; }}\n";
    }

    private String expected(int id) {
        return onTheJvm.transcript(id, 0, operations.get(id).cases());
    }

    /** Takes a function that evaluates a script on the site's page, and describes each operation that differs there. */
    List<String> differences(UnaryOperator<String> browser) {
        List<String> given = new ArrayList<>();
        // In groups, so that no one script outlasts the wait for it on a busy machine.
        for (int first = 0; first < operations.size(); first += GROUP_SIZE) {
            List<Integer> counts = operations.stream()
                    .skip(first)
                    .limit(GROUP_SIZE)
                    .map(Operation::cases)
                    .toList();
            String script = "%s.map((cases, n) => %s(%d + n, 0, cases, true)).join('\\n')";
            given.addAll(
                    browser.apply(script.formatted(counts, CALL, first)).lines().toList());
        }
        return IntStream.range(0, operations.size())
                .filter(id -> !given.get(id).equals(hashes.join().get(id)))
                .mapToObj(id -> describe(id, browser))
                .toList();
    }

    private String describe(int id, UnaryOperator<String> browser) {
        List<String> wanted = expected(id).lines().toList();
        String script = "Array.from({length: %d}, (_, n) => %s(%d, n, 1, false).replace('\\n', '')).join('\\n')";
        List<String> given =
                browser.apply(script.formatted(wanted.size(), CALL, id)).lines().toList();
        int[] wrong = IntStream.range(0, wanted.size())
                .filter(n -> !wanted.get(n).equals(given.get(n)))
                .toArray();
        StringBuilder text =
                new StringBuilder(operations.get(id).name() + " differs in " + wrong.length + " of " + wanted.size());
        for (int i = 0; i < Math.min(EXAMPLES, wrong.length); i++) {
            int number = wrong[i * wrong.length / Math.min(EXAMPLES, wrong.length)];
            String[] line = wanted.get(number).split("\t");
            text.append("\n  with ").append(line[0]).append(", the JVM ").append(line[1]);
            text.append(", but the browser ").append(given.get(number).replace(line[0] + "\t", ""));
        }
        return FRACTION.matcher(text)
                .replaceAll(found -> found.group(1).equals("float")
                        ? Float.intBitsToFloat(Integer.parseInt(found.group(2))) + "f"
                        : Double.toString(Double.longBitsToDouble(Long.parseLong(found.group(2)))));
    }
}
