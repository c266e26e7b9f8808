package dev.tickwork.replay.internal;

import dev.tickwork.core.Config;
import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.RunSetup;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.RecordingParser;
import dev.tickwork.replay.internal.recording.EndedRecordings;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the replay or the save that a run starts from, if it has one, and gives the run that file's configuration. */
public final class StartingFile implements Preparation {
    // What only a program can give, in place of a file on the command line.
    static final Option<Supplier<Recording>> GIVEN_REPLAY = typedOnly("--replay");
    static final Option<Supplier<Recording>> GIVEN_SAVE = typedOnly("--load");
    public static final Option<String> SLOT = typedOnly("--load");

    /** The player chose the replay, so it stays open at its end even though another run could follow. */
    static final Option<Boolean> WAITS_AT_END = typedOnly("--replay");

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

    /** Returns the options of a run that starts from a file's content, which is read when that run starts. */
    public static Options of(FileKind kind, byte[] content) {
        byte[] copy = content.clone();
        return Options.NONE.with(
                kind == FileKind.SAVE ? GIVEN_SAVE : GIVEN_REPLAY,
                () -> RecordingParser.parse("The " + kind.noun, copy));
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
