package dev.tickwork.tools.internal.explore.bench;

import dev.tickwork.core.Config;
import dev.tickwork.core.Hints;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Definition;
import java.util.Objects;

/** The game that is explored, and what each of its runs starts from. */
public record Subject(Definition game, Config config, AssetSource assets) {
    public Hints hints() {
        return Objects.requireNonNullElse(game.feature(Hints.class), Hints.NONE);
    }
}
