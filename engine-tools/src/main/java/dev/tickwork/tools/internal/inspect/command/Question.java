package dev.tickwork.tools.internal.inspect.command;

import dev.tickwork.replay.RunHistory;
import java.util.Map;

/** Something that the command line asks of a replay. */
interface Question {
    /** Works out the answer, prints it, and adds its pairs to those for the last line. */
    void answer(Walk walk, RunHistory history, Map<String, String> pairs);
}
