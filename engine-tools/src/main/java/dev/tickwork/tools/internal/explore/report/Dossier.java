package dev.tickwork.tools.internal.explore.report;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Subject;
import dev.tickwork.tools.internal.explore.bench.Symptom;
import dev.tickwork.tools.internal.explore.bench.Trail;
import dev.tickwork.tools.internal.explore.search.Footfall;
import dev.tickwork.tools.internal.explore.search.Lead;
import dev.tickwork.tools.internal.explore.search.SceneArchive;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Writes what an exploration found into a folder: a replay of each fault, lead and scene, and a report. */
public final class Dossier {
    private static final int MOST_SCENES = 40;
    private static final int MOST_LEADS = 12;
    private static final String STYLE = """
            :root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif }
            body { max-width: 72rem; margin: 1.5rem auto; padding: 0 1rem }
            h2 { border-bottom: 1px solid #8886 } h3, p { margin: .3rem 0; overflow-wrap: anywhere }
            article { margin: 1rem 0 1.5rem } .case { display: flex; flex-wrap: wrap; gap: 1rem; align-items: start }
            .case div { flex: 1 1 20rem; min-width: 0 } img { width: 24rem; max-width: 100% }
            img, image { image-rendering: pixelated } pre, .map { overflow: auto } pre { font-size: .8rem }
            svg { background: #222; display: block } .heat { opacity: .45 } image { filter: grayscale(.8) }
            .map:hover .heat { opacity: .1 } .map:hover image { filter: none }
            """;

    private final Subject subject;
    private final Crew crew;
    private final Findings findings;
    private final Path folder;
    private final Map<String, Path> replays = new HashMap<>();

    public Dossier(Subject subject, Crew crew, Findings findings, Path folder) {
        this.subject = subject;
        this.crew = crew;
        this.findings = findings;
        this.folder = folder;
    }

    public static void makeFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException e) {
            throw new TickworkException(folder + ": is a file, so it cannot be the folder for the findings", e);
        } catch (IOException e) {
            throw new TickworkException(folder + ": cannot be made a folder (" + AtomicFiles.reason(e) + ")", e);
        }
        AtomicFiles.checkWritable(folder.resolve("report.html"));
    }

    /** Returns the replay of a fault, counting from 0, or null if the game's state cannot be recorded. */
    public @Nullable Path replayOf(int fault) {
        return replays.get(faultName(fault));
    }

    /** Returns a few lines on a fault, for a terminal. */
    public String describe(int index) {
        Mishap fault = findings.faults().get(index);
        Path replay = replayOf(index);
        return "Fault " + (index + 1) + ", at tick " + fault.trail.length() + ". " + fault.symptom + "\n"
                + fault.symptom.detail().indent(4)
                + "    "
                + (replay == null ? "It has no replay, since the state cannot be saved." : "Replay: " + replay);
    }

    private static String faultName(int index) {
        return "fault-" + (index + 1);
    }

    public void writeFaults() {
        for (int i = 0; i < findings.faults().size(); i++) {
            Mishap fault = findings.faults().get(i);
            record(faultName(i), fault.trail, fault.symptom);
        }
    }

    public void writeScenesAndLeads() {
        for (int i = 0; i < Math.min(MOST_LEADS, findings.leads().size()); i++) {
            record("lead-" + (i + 1), findings.leads().get(i).trail(), null);
        }
        for (int i = 0; i < Math.min(MOST_SCENES, findings.scenes().size()); i++) {
            record(sceneName(i), findings.scenes().get(i).entrance.trail, null);
        }
    }

    /** A scene's name is the game's text, so only its plainest characters go into a file's. */
    private String sceneName(int index) {
        List<String> plain = findings.sceneNames().stream()
                .map(name -> name.substring(0, Math.min(60, name.length())).replaceAll("[^A-Za-z0-9]", "_"))
                .toList();
        boolean isTaken = plain.subList(0, index).stream().anyMatch(plain.get(index)::equalsIgnoreCase);
        return "scene-" + plain.get(index) + (isTaken ? "-" + index : "");
    }

    private void record(String name, Trail trail, @Nullable Symptom fault) {
        makeFolder(folder);
        Path file = folder.resolve(name + ".replay");
        if (Replays.write(crew, trail, fault, file)) replays.put(name, file);
    }

    /** Writes the report and returns its file. It takes pictures of the scenes for as long as it has time. */
    public Path writeReport(BooleanSupplier hasTime) {
        makeFolder(folder);
        Page page = new Page();
        String title = "Playtest of " + subject.game().name();
        page.open("html", "lang", "en").open("head").empty("meta", "charset", "utf-8");
        page.empty("meta", "name", "viewport", "content", "width=device-width");
        page.element("title", title)
                .element("style", STYLE)
                .close()
                .open("body")
                .element("h1", title);
        page.element(
                "p",
                String.format(
                        Locale.ROOT,
                        "Seed %d. Ticks played: %,d. States kept: %,d. Scenes: %d. Faults: %d. Leads: %d.",
                        subject.config().seed(),
                        findings.ticks(),
                        findings.states(),
                        findings.scenes().size(),
                        findings.faults().size(),
                        findings.leads().size()));
        Path draft = folder.resolve("report-picture.png");
        try (Photographer photographer = new Photographer(subject, crew, draft, hasTime.getAsBoolean())) {
            describeFaults(page, photographer);
            describeLeads(page, photographer, hasTime);
            describeScenes(page, photographer, hasTime);
            if (!photographer.trouble().isEmpty()) page.element("p", "Pictures are missing: " + photographer.trouble());
        }
        Path file = folder.resolve("report.html");
        AtomicFiles.write(file, page.toBytes());
        return file;
    }

    private void describeFaults(Page page, Photographer photographer) {
        page.element("h2", "Faults");
        if (findings.faults().isEmpty()) page.element("p", "None was found.");
        for (int i = 0; i < findings.faults().size(); i++) {
            Mishap fault = findings.faults().get(i);
            Symptom symptom = fault.symptom;
            int ticksBack = switch (symptom.kind()) {
                case BROKEN_RULE, NAN, DESYNC, DRIFT -> 0;
                case STEP_THREW, DRAW_THREW, HANG, DRAW_HANG, EXIT, DRAW_EXIT, UNSAVABLE -> 1;
            };
            boolean hasPicture = ticksBack <= fault.trail.length();
            openCase(
                    page,
                    hasPicture ? photographer.takeLast(fault.trail, ticksBack) : null,
                    symptom.kind().title,
                    symptom.summary());
            describeReplay(page, faultName(i), fault.trail);
            page.element("pre", symptom.detail()).close().close();
        }
    }

    private void describeLeads(Page page, Photographer photographer, BooleanSupplier hasTime) {
        if (findings.leads().isEmpty()) return;
        page.element("h2", "Leads").element("p", "These may be faults, and may be meant.");
        for (int i = 0; i < findings.leads().size(); i++) {
            Lead lead = findings.leads().get(i);
            boolean pictured = i < MOST_LEADS && hasTime.getAsBoolean();
            openCase(page, pictured ? photographer.takeLast(lead.trail(), 0) : null, lead.title(), lead.summary());
            describeReplay(page, "lead-" + (i + 1), lead.trail());
            page.close().close();
        }
    }

    private void describeScenes(Page page, Photographer photographer, BooleanSupplier hasTime) {
        page.element("h2", "Scenes");
        page.element("p", "Red places were reached most often, and blue ones least. Point at a map to see under them.");
        for (int i = 0; i < findings.scenes().size(); i++) {
            SceneArchive scene = findings.scenes().get(i);
            String exits =
                    scene.exits.isEmpty() ? "It led nowhere." : "It led to " + String.join(", ", scene.exits) + ".";
            List<Footfall> footfall = scene.footfall();
            boolean hasMap = !footfall.isEmpty();
            boolean pictured = (!hasMap || scene.isInSquares()) && i < MOST_SCENES && hasTime.getAsBoolean();
            String summary = String.format(Locale.ROOT, "Played for %,d ticks. %s", scene.ticks, exits);
            openCase(page, pictured ? photographer.take(scene.settled()) : null, scene.name, summary);
            describeReplay(page, sceneName(i), scene.entrance.trail);
            if (hasMap) HeatMap.draw(scene, footfall, photographer, hasTime, page);
            page.close().close();
        }
    }

    /** Leaves two elements open. */
    private static void openCase(Page page, @Nullable Picture picture, String title, String summary) {
        page.open("article", "class", "case");
        if (picture != null) page.empty("img", "src", picture.dataUri(), "alt", "A screenshot");
        page.open("div").element("h3", title).element("p", summary);
    }

    private void describeReplay(Page page, String name, Trail trail) {
        page.open("p").text("At tick " + trail.length() + ". ");
        if (replays.containsKey(name)) page.element("a", name + ".replay", "href", name + ".replay");
        page.close();
    }
}
