package dev.tickwork.tools.internal.explore;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.tools.internal.explore.bench.Subject;
import dev.tickwork.tools.internal.explore.report.Dossier;
import dev.tickwork.tools.internal.explore.report.Findings;
import dev.tickwork.tools.internal.explore.search.Lead;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes over a run for {@code --explore}. Each frame advances the search, so that Ctrl+C ends it as it does any run. */
final class ExploreRun implements RunListener, Reporter, AutoCloseable {
    private static final long NANOS_FOR_PICTURES = 20_000_000_000L;

    private final Run run;
    private final Steering steering;
    private final Path folder;
    private final boolean writesReport;
    private final Function<Subject, Plan> planner;
    private final Map<String, String> result = new LinkedHashMap<>();
    private @Nullable Exploration exploration;
    private boolean hasFoundFault;

    ExploreRun(Run run, Steering steering, Path folder, boolean writesReport, Function<Subject, Plan> planner) {
        this.writesReport = writesReport;
        this.run = run;
        this.steering = steering;
        this.folder = folder;
        this.planner = planner;
    }

    @Override
    public void start(Simulation simulation) {
        if (exploration != null) return;
        Subject subject = new Subject(
                simulation.definition(), simulation.config(), run.assets().source());
        Exploration begun = new Exploration(planner.apply(subject));
        exploration = begun;
        steering.setDriver(new Driver() {
            @Override
            public void advance(int ticksDue) {
                if (!begun.advance()) end(begun);
            }

            /** So that nothing which the first scene asks of the window is done. */
            @Override
            public boolean isPlayback() {
                return true;
            }
        });
    }

    private void end(Exploration ended) {
        conclude(ended, false);
        run.end(new Ending(Ending.Reason.QUIT));
    }

    private void conclude(Exploration ended, boolean hurried) {
        Findings findings = ended.conclude(hurried);
        Dossier dossier = ended.dossier(findings, folder);
        dossier.writeFaults();
        boolean isPressed = hurried || ended.isExiting();
        if (writesReport && !isPressed) dossier.writeScenesAndLeads();
        for (int i = 0; i < findings.faults().size(); i++) System.err.println(dossier.describe(i));
        for (Lead lead : findings.leads()) System.err.println("Lead. " + lead);
        long end = System.nanoTime() + (isPressed ? 0 : NANOS_FOR_PICTURES);
        if (writesReport) System.err.println("The report is " + dossier.writeReport(() -> System.nanoTime() < end));

        result.put("states", Long.toString(findings.states()));
        result.put(
                "scenes",
                findings.sceneNames().stream()
                        .map(name -> name.replace(',', '_'))
                        .collect(Collectors.joining(",")));
        result.put("faults", Integer.toString(findings.faults().size()));
        Path replay = dossier.replayOf(0);
        if (replay != null) result.put("replay", replay.toString());
        result.put("leads", Integer.toString(findings.leads().size()));
        result.put("ticks", Long.toString(findings.ticks()));
        hasFoundFault = !findings.faults().isEmpty();
    }

    @Override
    public void finish(Map<String, String> lastLine) {
        if (result.isEmpty() && exploration != null) conclude(exploration, true);
        lastLine.clear();
        lastLine.putAll(result);
    }

    @Override
    public boolean hasFoundFault() {
        return hasFoundFault;
    }

    @Override
    public void close() {
        if (exploration != null) exploration.close();
    }
}
