package dev.tickwork.core.internal.desktop;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Keeps a run from writing over a file that it reads or also writes. Only a save may replace the one loaded. */
final class FileClashes implements Extension {
    @Override
    public int order() {
        return Integer.MIN_VALUE;
    }

    @Override
    public void openRun(Wiring wiring) {
        Options options = wiring.options();
        Map<Path, String> named = new HashMap<>();
        for (Definition.GameOption option : wiring.get(Definition.class).options()) {
            String file = options.gameOptions().get(option.name());
            if (option.isFile() && file != null) {
                named.put(real(Path.of(file)), option.name());
            }
        }
        for (Option<?> option : options.given()) {
            if (options.get(option) instanceof Path file) {
                String other = named.put(real(file), option.name());
                if (other != null && !Set.of(other, option.name()).equals(Set.of("--save", "--load"))) {
                    throw new TickworkException(file + ": " + other + " and " + option.name()
                            + " name the same file, and one would overwrite the other");
                }
            }
        }
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file.toAbsolutePath().normalize();
        }
    }
}
