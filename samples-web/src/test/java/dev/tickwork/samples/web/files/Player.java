package dev.tickwork.samples.web.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.samples.web.TestSite;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a player does with {@link KeeperProbe}'s page, through the browser's own keys, clicks, drops and downloads. */
final class Player implements AutoCloseable {
    static final String QUICK = "saves/slot-quick.save";

    final Tab tab = TestSite.newTab().resize(480, 400, 1);

    Player open(String query) {
        tab.go(TestSite.page("keeperprobe", query));
        tab.awaitFirstFrame().click(20, 390).await("!tickwork.awaitsPlayer && globalThis.probe");
        return this;
    }

    /** Presses Space, which the game counts. */
    Player count() {
        int before = probe("presses");
        tab.press("Space").await("probe.presses === " + (before + 1));
        return this;
    }

    int probe(String field) {
        return ((Number) tab.evaluate("probe." + field)).intValue();
    }

    /** Presses a key that writes a file, and waits until the browser has stored it or refused to. */
    Player pressToStore(String key) {
        tab.evaluate("globalThis.revision = tickwork.storage.revision");
        tab.press(key).await("tickwork.storage.revision > revision").evaluate("tickwork.storage.settled()");
        return this;
    }

    /** Quick-loads, and expects that many presses in the game. */
    Player loads(int presses) {
        assertThat(probe("presses")).as("presses before loading").isNotEqualTo(presses);
        int before = probe("presses");
        tab.press("F9").await("probe.presses !== " + before);
        assertThat(probe("presses")).isEqualTo(presses);
        return this;
    }

    List<String> storedNames() {
        return ((List<?>) tab.evaluate("Array.from(tickwork.storage.files.keys())"))
                .stream().map(String::valueOf).toList();
    }

    /** Waits for a message that leaves the game running, and returns it. The player has not closed it yet. */
    String notice() {
        tab.await("document.querySelector('#notices p')");
        return (String) tab.evaluate("document.querySelector('#notices p').textContent");
    }

    /** Clicks the button with a label, within the first element that a selector finds and that holds a text. */
    Player click(String selector, String text, String label) {
        String button = """
                Array.from(Array.from(document.querySelectorAll('%s')).find(e => e.textContent.includes('%s'))
                    ?.querySelectorAll('button') ?? []).find(b => b.textContent === '%s')""".formatted(selector, text, label);
        List<?> box = (List<?>) tab.await(button).evaluate("""
                (b => { b.scrollIntoView(); const r = b.getBoundingClientRect(); return [r.x + 5, r.y + 5]; })(%s)""".formatted(button));
        tab.click(((Number) box.get(0)).doubleValue(), ((Number) box.get(1)).doubleValue());
        return this;
    }

    Player answer(String label) {
        return click("#notices > div", "", label);
    }

    Player showFiles() {
        tab.send("Input.dispatchMouseEvent", Map.of("type", "mouseMoved", "x", 2, "y", 2));
        tab.await("document.querySelector('#show-files.shown')");
        return click("body", "", "Files");
    }

    /** Downloads a stored file from the open list. */
    Path download(String name, Path folder) throws InterruptedException {
        tab.send("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        click("#files tr", name, "Download");
        Path file = folder.resolve(Path.of(name).getFileName());
        for (int waits = 0; waits < 3000 && file.toFile().length() == 0; waits++) Thread.sleep(20);
        return file;
    }

    Player upload(Path file) {
        Map<?, ?> input =
                (Map<?, ?>) tab.send("Runtime.evaluate", Map.of("expression", "document.getElementById('upload')"))
                        .get("result");
        tab.send("DOM.setFileInputFiles", Map.of("objectId", input.get("objectId"), "files", List.of(file.toString())));
        return this;
    }

    Player drop(Path file) {
        Map<String, ?> data = Map.of("items", List.of(), "files", List.of(file.toString()), "dragOperationsMask", 1);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            tab.send("Input.dispatchDragEvent", Map.of("type", type, "x", 200, "y", 300, "data", data));
        }
        return this;
    }

    /** Puts a file on the site, and returns its address there. */
    static String publish(String name, byte[] content) throws IOException {
        Files.write(
                Files.createDirectories(TestSite.folder().resolve("published")).resolve(name), content);
        return "/published/" + name;
    }

    @Override
    public void close() {
        tab.close();
    }
}
