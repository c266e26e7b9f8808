package dev.tickwork.net.internal;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.net.Match;

/** Gives each networked run its {@link Match} and its figures in the debug overlay. */
public final class NetExtension implements Extension {
    public NetExtension() {}

    /** Just after the match, whose status is then there to find. */
    @Override
    public int order() {
        return -29;
    }

    @Override
    public void openRun(Wiring wiring) {
        wiring.add(new RunListener() {
            @Override
            public void started(Simulation simulation) {
                MatchStatus status = wiring.find(MatchStatus.class);
                if (status != null) {
                    wiring.add(new CurrentMatch(status));
                    wiring.add(new NetworkFigures(status, simulation));
                }
            }
        });
    }
}
