package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;

/** The program behind {@code benchmarks/run [NAME] [JMH options]}. */
public final class Main {
    private final Path results;
    private final PrintStream out;
    private final PrintStream err;

    Main(Path results, PrintStream out, PrintStream err) {
        this.results = results;
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        Path results = Path.of(System.getProperty("tickwork.results", "."));
        System.exit(new Main(results, System.out, System.err).run(List.of(args)));
    }

    /** Returns the exit status: 1 for a wrong answer or a benchmark that failed, 2 for bad usage. */
    int run(List<String> args) {
        if (args.contains("--help") || args.contains("-h")) {
            out.print(usage());
            return 0;
        }
        boolean named = !args.isEmpty() && !args.get(0).startsWith("-");
        try {
            Options options = jmhOptions(args.subList(named ? 1 : 0, args.size()));
            Report report = named ? runOne(find(args.get(0)), options) : runAll(options);
            out.println(report.text());
            out.println(report.lastLine());
            return 0;
        } catch (Disagreement e) {
            err.println("Wrong answer: " + e.getMessage());
            return 1;
        } catch (RunnerException e) {
            err.println(e.getMessage());
            // Without a cause, JMH refused to start, as it does while another run holds its lock.
            return e.getCause() == null ? 2 : 1;
        } catch (IllegalArgumentException | TickworkException | CommandLineOptionException e) {
            err.println(e.getMessage());
            return 2;
        } catch (IOException e) {
            err.println("Cannot write the results: " + e);
            return 2;
        }
    }

    private Report runOne(Suite suite, Options options) throws RunnerException, IOException {
        Report report = suite.run(start(suite, options));
        return new Report(suite.name() + ": " + suite.description() + "\n\n" + report.text(), report.lastLine());
    }

    private Report runAll(Options options) throws RunnerException, IOException {
        List<Race.Outcome> outcomes = new ArrayList<>();
        for (Race race : Suites.RACES) {
            err.println("[" + (outcomes.size() + 1) + "/" + Suites.RACES.size() + "] " + race.name());
            outcomes.add(race.measure(start(race, options)));
        }
        Report report = Summary.of(outcomes);
        Path table = Files.writeString(results.resolve("benchmarks.md"), report.text());
        Path chart = Files.writeString(results.resolve("benchmarks.svg"), Chart.draw(outcomes));
        err.println("Wrote " + table + " and " + chart);
        return report;
    }

    private Jmh start(Suite suite, Options options) throws IOException {
        Path json = Files.createDirectories(results).resolve(suite.name() + ".json");
        return new Jmh(options, json, err);
    }

    private static Options jmhOptions(List<String> args) throws CommandLineOptionException {
        Options options = new CommandLineOptions(args.toArray(String[]::new));
        if (!options.getIncludes().isEmpty()) {
            throw new IllegalArgumentException(
                    "'" + options.getIncludes().get(0) + "' is out of place: give one name, before any options.");
        }
        return options;
    }

    private static Suite find(String name) {
        return Suites.all().stream()
                .filter(suite -> suite.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no benchmark named '" + name + "'.\n" + usage().stripTrailing()));
    }

    private static String usage() {
        StringBuilder text = new StringBuilder("Usage: benchmarks/run [NAME] [JMH options]\n");
        for (Suite suite : Suites.all()) {
            text.append(String.format(Locale.ROOT, "  %-12s %s\n", suite.name(), suite.description()));
        }
        // The script starts this one by itself, since it needs the compiler for browsers.
        text.append("  web          A browser build's size, first frame, tick and build time.\n");
        return text + "With no name, the first " + Suites.RACES.size() + " are run and charted.\n";
    }
}
