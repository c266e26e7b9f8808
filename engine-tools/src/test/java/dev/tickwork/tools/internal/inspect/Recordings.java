package dev.tickwork.tools.internal.inspect;

import dev.tickwork.core.Engine;
import dev.tickwork.input.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Records the {@link Arena}. */
final class Recordings {
    private Recordings() {}

    /** Records until a tick or a crash. {@code presses} has the keys that go down, by the first tick that sees them. */
    static String record(Path file, int ticks, Map<Integer, Key> presses, String... options) {
        List<String> args = new ArrayList<>(List.of("--headless", "--record", file.toString(), "--ticks", "" + ticks));
        args.addAll(List.of(options));
        try (Engine engine = Arena.game().start(args.toArray(String[]::new))) {
            do {
                Key key = presses.get((int) engine.simulation().tick() + 1);
                if (key != null) engine.devices().button(key, true, 0);
            } while (engine.frame());
        } catch (IllegalStateException crash) {
            if (!"Boom".equals(crash.getMessage())) throw crash;
        }
        return file.toString();
    }
}
