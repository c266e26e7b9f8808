package dev.tickwork.zmq.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SlowLookUpTest implements Extension {
    private final CompletableFuture<Boolean> asked = new CompletableFuture<>();
    private final CompletableFuture<InetAddress> answer = new CompletableFuture<>();

    /** Brings a network whose name server keeps one name waiting for as long as the test likes. */
    @Override
    public void open(Wiring wiring) {
        wiring.add(new ZmqNetwork(wiring.get(Definition.class), host -> {
            if (!host.equals("slow")) {
                return InetAddress.getLoopbackAddress();
            }
            asked.complete(true);
            return answer.join();
        }));
    }

    @Test
    void framesGoOnDuringALookUpAndCancellingItHoldsUpNoLaterMatch() {
        try (Engine engine = Arena.game().with(this).start("--headless")) {
            engine.view().startRun(MatchOptions.join("slow", 7777).build());
            engine.frame();
            asked.join();
            for (int frame = 0; frame < 100; frame++) {
                assertThat(engine.frame()).isTrue();
            }
            assertThat(engine.view().find(Preparation.class).status()).isEqualTo("Connecting");

            engine.view().startRun(MatchOptions.host(0).build());
            while (engine.view().find(MatchStatus.class) == null) {
                assertThat(engine.frame()).isTrue();
                engine.awaitNextFrame();
            }
            assertThat(engine.view().lastEnding().reason()).isEqualTo(Ending.Reason.LEFT);
        } finally {
            answer.cancel(false);
        }
    }
}
