package dev.tickwork.samples.inspect;

import dev.tickwork.core.TickworkException;
import dev.tickwork.replay.Replay;
import dev.tickwork.samples.Games;
import java.io.PrintStream;
import java.nio.file.Path;

/** Describes a replay or a save of any game, and lists a replay's inputs, with its events if the game is a sample. */
final class ReplayInspector implements Inspector {
    @Override
    public String kind() {
        return "a replay or a save";
    }

    @Override
    public boolean accepts(Path file, Start start) {
        return Replay.recognizes(start.bytes);
    }

    @Override
    public String inspect(Request request, PrintStream out) {
        if (request.png() != null) {
            throw new TickworkException("For a picture of a replay or a save, play it with --screenshot");
        }
        Replay replay = Replay.read(request.file());
        out.println((replay.isSave() ? "A save of " : "A replay of ") + replay.game() + " version "
                + replay.gameVersion() + " with seed " + replay.config().seed()
                + (replay.isSave() ? "" : ", from tick " + replay.firstTick()));
        if (replay.crash() != null) {
            out.println("It ends in " + replay.crash());
        }
        if (replay.endsEarly()) {
            out.println("The file ends early: the game was killed, the disk was full or the file was cut short");
        }
        if (request.list()) {
            Games.named(replay.game())
                    .ifPresentOrElse(game -> replay.list(game, out::println), () -> replay.listInputs(out::println));
        }
        return "game=" + replay.game().replaceAll("\\s", "_") + " format=" + replay.format() + " ticks="
                + replay.lastTick();
    }
}
