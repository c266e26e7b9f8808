package dev.tickwork.replay.internal;

import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.replay.internal.game.Hopper;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a data folder of its own and Hopper's usual rules. */
abstract class WithFiles {
    @TempDir
    Path folder;

    Path replay;
    Path save;
    private String dataBefore;

    @BeforeEach
    void useOwnFolder() {
        Hopper.Rules.reset();
        dataBefore = System.setProperty("tickwork.data", folder.resolve("data").toString());
        replay = folder.resolve("run.replay");
        save = folder.resolve("run.save");
    }

    @AfterEach
    void restoreFolder() {
        System.setProperty("tickwork.data", Objects.requireNonNullElse(dataBefore, "target/data"));
    }

    String record(int ticks) {
        return Rig.run("--autopilot", "--ticks", ticks, "--record", replay);
    }

    List<Path> replaysInDataFolder() {
        Storage data = Platform.standard().storage(Hopper.game().definition());
        return data.list("replays").keySet().stream()
                .map(name -> data.fileOf("replays/" + name))
                .toList();
    }
}
