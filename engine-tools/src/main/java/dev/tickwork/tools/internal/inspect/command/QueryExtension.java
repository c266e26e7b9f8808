package dev.tickwork.tools.internal.inspect.command;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.RunSetup;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.replay.ReplayOptions;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Gives every game the options that ask questions of a replay. A run without them pays nothing. */
public final class QueryExtension implements Extension {
    private static final Option<String> PRINT = Option.of(
            "--print", "FIELDS", "Print fields over the replay as CSV, such as hero.x,ghosts.size.", text -> text);
    private static final Option<Path> CSV = Option.path("--csv", "F", "Write what --print prints to a file instead.");
    private static final Option<String> WHEN =
            Option.of("--when", "CONDITION", "Find the replay's first tick on which a condition holds.", text -> text);
    /** It is no option of paths, since two of those may not name one file, and this one is only read. */
    private static final Option<File> COMPARE =
            Option.of("--compare", "F", "Find where another replay first differs from the replay.", File::new);

    private static final List<Option<?>> QUESTIONS = List.of(PRINT, WHEN, COMPARE);

    public QueryExtension() {}

    /** After replays, whose driver and last line it replaces, and before the display, which it makes headless. */
    @Override
    public int order() {
        return -12;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(PRINT, CSV, WHEN, COMPARE);
    }

    @Override
    public void open(Wiring wiring) {
        Options options = wiring.options();
        options.require(CSV, List.of(PRINT));
        List<Option<?>> asked = QUESTIONS.stream().filter(options::has).toList();
        if (asked.isEmpty()) return;
        if (asked.size() > 1)
            throw new TickworkException(asked.get(0) + " and " + asked.get(1) + " cannot be used together");
        Option<?> option = asked.get(0);
        options.require(option, List.of(ReplayOptions.REPLAY));
        for (Option<?> writing : List.of(ReplayOptions.RECORD, ReplayOptions.SAVE)) {
            if (options.has(writing)) throw new TickworkException(writing + " cannot be used with " + option);
        }
        Question question = questionOf(options, option);
        wiring.get(RunSetup.class).goHeadless();
        wiring.add(new QuestionRun(wiring, question));
    }

    private static Question questionOf(Options options, Option<?> option) {
        File other = options.get(COMPARE);
        if (other != null) return new FirstDifference(other.toPath());
        String text = options.get(WHEN, options.get(PRINT, ""));
        Typed typed = new Typed(option.name(), text);
        return option.equals(WHEN) ? new FirstTick(typed) : new Table(typed, options.get(CSV));
    }
}
