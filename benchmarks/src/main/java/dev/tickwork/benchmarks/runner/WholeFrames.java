package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.sprites.SpritesBenchmark;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** What {@code sprites} reports beside the time to submit a frame: the rest of it, the draw calls and the driver. */
final class WholeFrames {
    private WholeFrames() {}

    static String report(Jmh jmh, Contest sprites, Standings submitted) throws RunnerException {
        List<String> impls = List.of(Contest.OURS, submitted.fastestPeer().impl());
        int size = sprites.usualSize();
        jmh.forkOnce();
        Standings vertices = jmh.time(sprites, impls, size, "vertices");
        Standings whole = jmh.time(sprites, impls, size, "whole");
        Table table =
                new Table("Implementation", "submit, us", "with vertex shading, us", "whole frame, us", "draw calls");
        for (String impl : impls) {
            try (Operation frame = sprites.create(impl, size, Contest.USUAL)) {
                table.add(
                        impl,
                        Figures.time(submitted.of(impl).micros()),
                        Figures.time(vertices.of(impl).micros()),
                        Figures.time(whole.of(impl).micros()),
                        Long.toString(frame.run()));
            }
        }
        return "\n" + table + "\nDriver: " + SpritesBenchmark.driver() + "\n";
    }
}
