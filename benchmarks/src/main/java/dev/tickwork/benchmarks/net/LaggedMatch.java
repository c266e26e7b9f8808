package dev.tickwork.benchmarks.net;

import java.util.ArrayList;
import java.util.List;

/** Four players of the maze over a slow link. */
public final class LaggedMatch {
    /** What a match measured. Bytes are sent plus received, for each player who joined. */
    public record Result(
            Delays.Summary own,
            Delays.Summary others,
            double rollbackTicks,
            double bytesPerSecond,
            double ticksPerSecond) {}

    private LaggedMatch() {}

    public static Result play(boolean peerToPeer, int lag, int jitter, int warmUpTicks, int seconds)
            throws InterruptedException {
        Delays delays = new Delays();
        List<String> link = List.of("--lag", Integer.toString(lag), "--jitter", Integer.toString(jitter));
        List<String> opening = new ArrayList<>(link);
        opening.addAll(List.of(peerToPeer ? "--host" : "--serve", "0", "--players", Integer.toString(Delays.PLAYERS)));
        List<Machine> machines = new ArrayList<>();
        try {
            machines.add(new Machine(peerToPeer ? new Typist(delays, 0)::frame : engine -> engine.frame(), opening));
            List<String> joining = new ArrayList<>(link);
            joining.addAll(List.of("--join", machines.get(0).address()));
            for (int player = peerToPeer ? 1 : 0; player < Delays.PLAYERS; player++) {
                machines.add(new Machine(new Typist(delays, player)::frame, joining));
            }
            Machine.awaitTick(machines, warmUpTicks);
            delays.forget();
            List<Machine.Totals> joiners = Machine.observe(machines.subList(1, machines.size()), seconds);
            double rollbacks =
                    joiners.stream().mapToLong(Machine.Totals::rollbacks).sum();
            return new Result(
                    delays.own(),
                    delays.others(),
                    joiners.stream().mapToLong(Machine.Totals::repeatedTicks).sum() / Math.max(1, rollbacks),
                    joiners.stream()
                            .mapToDouble(each -> each.perSecond(each.bytes()))
                            .average()
                            .orElseThrow(),
                    joiners.stream()
                            .mapToDouble(each -> each.perSecond(each.ticks()))
                            .min()
                            .orElseThrow());
        } finally {
            Machine.stop(machines);
        }
    }
}
