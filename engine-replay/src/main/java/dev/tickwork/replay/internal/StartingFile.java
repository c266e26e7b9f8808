package dev.tickwork.replay.internal;

import dev.tickwork.core.Config;
import dev.tickwork.core.Option;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.RunSetup;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.recording.EndedRecordings;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the replay or the save that a run starts from, if it has one, and gives the run that file's configuration. */
public final class StartingFile implements Preparation {
    // What only a program can give, in place of a file on the command line.
    public static final Option<byte[]> REPLAY_BYTES = typedOnly("--replay");
    public static final Option<byte[]> SAVE_BYTES = typedOnly("--load");
    public static final Option<String> SLOT = typedOnly("--load");

    private final Supplier<@Nullable Recording> reader;
    private final Function<Recording, Config> configure;
    private final RunSetup setup;
    private final EndedRecordings ended;
    private @Nullable Recording recording;

    StartingFile(
            Supplier<@Nullable Recording> reader,
            Function<Recording, Config> configure,
            RunSetup setup,
            EndedRecordings ended) {
        this.reader = reader;
        this.configure = configure;
        this.setup = setup;
        this.ended = ended;
    }

    private static <T> Option<T> typedOnly(String name) {
        return Option.of(name, "F", "", text -> {
            throw new IllegalArgumentException("only a program can give this");
        });
    }

    /** Waits for earlier runs' recordings, since this run may play one of them or record over it. */
    @Override
    public boolean prepare() {
        if (ended.isWriting()) {
            return false;
        }
        recording = reader.get();
        if (recording != null) {
            setup.setConfig(configure.apply(recording));
        }
        return true;
    }

    @Override
    public String status() {
        return "Finishing the recording";
    }

    @Nullable
    Recording recording() {
        return recording;
    }
}
