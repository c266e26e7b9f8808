package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Asset;
import dev.tickwork.gl.internal.window.ContextLock;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Notes when a real run would lock its context on macOS. A lock that is kept past a call could hang the window. */
class ContextLockTest {
    private final List<String> events = new ArrayList<>();

    @TempDir
    Path folder;

    private Studio open() {
        Studio studio = new Studio(folder, 8, 8);
        studio.display.context.lock = new ContextLock(() -> events.add("lock"), () -> events.add("unlock"));
        return studio;
    }

    private void assertEvents(String... expected) {
        assertThat(events).containsExactly(expected);
        events.clear();
    }

    private void failToDraw(Studio studio) {
        assertThatThrownBy(() -> studio.draw(canvas -> {
                    throw new IllegalStateException("torn");
                }))
                .hasMessage("torn");
    }

    @Test
    void everyUseOfOpenGlHoldsTheLockAndNoneKeepsIt() {
        try (Studio studio = open()) {
            studio.draw(canvas -> events.add("draw"));
            assertEvents("lock", "draw", "unlock");
            Asset image = new Picture(2, 2, (x, y) -> -1).save(folder.resolve("white.png"));
            for (Runnable use : List.<Runnable>of(
                    studio.display::poll, () -> studio.display.load(image), () -> studio.display.keepOnly(Set.of()))) {
                use.run();
                assertEvents("lock", "unlock");
            }
            studio.display.capture(folder.resolve("shot.png"));
            assertEvents("lock", "unlock", "lock", "unlock");
        }
        assertThat(events).startsWith("lock").endsWith("unlock");
    }

    @Test
    void aFrameThatThrowsLetsGoBeforeTheNextCallOnTheWindow() {
        try (Studio studio = open()) {
            failToDraw(studio);
            studio.display.pumpEvents(null);
            assertEvents("lock", "unlock");
            failToDraw(studio);
            studio.engine.close();
            assertThat(events).startsWith("lock").endsWith("unlock");
        }
    }
}
