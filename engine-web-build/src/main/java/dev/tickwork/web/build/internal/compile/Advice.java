package dev.tickwork.web.build.internal.compile;

import java.util.List;
import java.util.regex.Pattern;

/** What a game can do in place of something that browsers lack. */
final class Advice {
    private record Rule(Pattern start, String advice) {
        Rule(String start, String advice) {
            this(Pattern.compile(start), advice);
        }
    }

    private static final List<Rule> RULES = List.of(
            new Rule(
                    "dev\\.tickwork\\.core\\.Tickwork\\.(execute|start)\\(",
                    "A browser owns the loop, so start the game with run(args)."),
            new Rule(
                    "java\\.lang\\.(System\\.exit|Runtime\\.(exit|halt|addShutdownHook))",
                    "A page cannot exit. End the game with tick.quit(), or let main return."),
            new Rule(
                    "java\\.(io\\.\\w*File|nio\\.file\\.|nio\\.channels\\.File|util\\.prefs\\.)",
                    "A page has no files. Read the game's own with Asset.read or Asset.readText, and keep the player's"
                            + " with Saves."),
            new Rule(
                    "java\\.(lang\\.Thread|util\\.concurrent\\.)",
                    "A page has one thread. Do the work in step, spread over several ticks if it is long."),
            new Rule(
                    "javax?\\.net\\.|java\\.nio\\.channels\\.|org\\.zeromq\\.|dev\\.tickwork\\.(net|zmq)\\.",
                    "A page cannot open sockets. Keep this in a main class that only the desktop runs."),
            new Rule(
                    "java\\.awt\\.|javax\\.(swing|imageio|sound)\\.|javafx\\.|org\\.lwjgl\\.",
                    "A page has no desktop toolkit. Draw on the Canvas, and use Image, Sound and Music."),
            new Rule(
                    "java\\.lang\\.(reflect\\.|invoke\\.|Class|Module)",
                    "A web build cannot load or look into classes as it runs. Call the code directly."),
            new Rule("java\\.lang\\.(Process|Runtime\\.exec)", "A page cannot start programs. Leave this out."),
            new Rule("java\\.util\\.SplittableRandom|java\\.security\\.SecureRandom", "Use tick.random() or an Rng."));

    private static final String OTHERWISE =
            "Write it another way, or move it to a main class that only the desktop runs."
                    + " A web build holds only what its own main class can reach.";

    private Advice() {}

    /** Takes the names of the methods on the way from the game's line, and last the name of what is lacking. */
    static String about(List<String> names) {
        for (String name : names) {
            for (Rule rule : RULES) {
                if (rule.start().matcher(name).lookingAt()) return rule.advice();
            }
        }
        return OTHERWISE;
    }
}
