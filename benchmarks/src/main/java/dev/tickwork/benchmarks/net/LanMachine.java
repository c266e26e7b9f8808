package dev.tickwork.benchmarks.net;

import dev.tickwork.core.Engine;
import dev.tickwork.samples.maze.Maze;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The program on each host of a {@link Lan}: the maze, with a {@link Typist} whose turns it prints. */
public final class LanMachine implements Turns {
    static final String STARTED = "started";
    static final String TURN = "turn ";

    private LanMachine() {}

    /** Takes the typist's seed, and then the game's options. */
    public static void main(String[] args) {
        Typist typist = new Typist(new LanMachine(), Long.parseLong(args[0]));
        try (Engine engine = Maze.game().start(Stream.of(args).skip(1).toArray(String[]::new))) {
            System.out.println(STARTED);
            while (typist.frame(engine)) engine.awaitNextFrame();
        }
    }

    @Override
    public void pressed(int seat, int turn, long nanos) {
        System.out.println(TURN + nanos + " " + seat + " " + turn + " pressed");
    }

    @Override
    public void shown(int seat, int turn, boolean onOwnMachine, long nanos) {
        System.out.println(TURN + nanos + " " + seat + " " + turn + (onOwnMachine ? " own" : " other"));
    }

    /** Returns the delays of the turns that showed between two times, from what all the machines printed. */
    static Delays delays(List<String> lines, long from, long to) {
        Delays delays = new Delays();
        List<List<String>> events = lines.stream()
                .filter(line -> line.startsWith(TURN))
                .map(line -> List.of(line.split(" ", -1)))
                .sorted(Comparator.comparingLong(words -> Long.parseLong(words.get(1))))
                .toList();
        for (List<String> words : events) {
            long nanos = Long.parseLong(words.get(1));
            int seat = Integer.parseInt(words.get(2));
            int turn = Integer.parseInt(words.get(3));
            if (words.get(4).equals("pressed")) {
                delays.pressed(seat, turn, nanos);
            } else if (nanos >= from && nanos < to) {
                delays.shown(seat, turn, words.get(4).equals("own"), nanos);
            }
        }
        return delays;
    }
}
