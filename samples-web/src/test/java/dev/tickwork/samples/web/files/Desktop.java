package dev.tickwork.samples.web.files;

import dev.tickwork.core.Engine;
import dev.tickwork.input.Key;
import dev.tickwork.samples.web.TestSite;
import java.nio.file.Path;

/** Makes {@link KeeperProbe}'s files on this JVM. */
final class Desktop {
    static final int TICKS = 1200;

    private Desktop() {}

    /** Writes a run with that many presses to a file, with {@code --record} or {@code --save}. */
    static Path write(String option, Path file, int presses) {
        try (Engine engine = KeeperProbe.game().start("--headless", "--ticks=" + TICKS, option + "=" + file)) {
            for (int frame = 0; engine.frame(); frame++) {
                if (frame < 2 * presses) engine.devices().button(Key.SPACE, frame % 2 == 0, System.nanoTime());
            }
        }
        return file;
    }

    static String play(Path replay) {
        return TestSite.onDesktop(KeeperProbe.game(), "--headless", "--replay=" + replay);
    }
}
