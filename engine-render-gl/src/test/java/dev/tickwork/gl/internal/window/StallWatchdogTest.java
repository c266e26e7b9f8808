package dev.tickwork.gl.internal.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.spi.Platform;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class StallWatchdogTest {
    private final CompletableFuture<Thread> working = new CompletableFuture<>();
    private int slicesDone;

    private void blockUntilItWorks() {
        working.orTimeout(60, TimeUnit.SECONDS).join();
    }

    @Test
    void loopWaitsForTheSliceInHandAndNoMoreFollow() throws InterruptedException {
        int seen;
        try (StallWatchdog watchdog = new StallWatchdog()) {
            watchdog.cover(this::blockUntilItWorks, () -> {
                working.complete(Thread.currentThread());
                Platform.standard().sleep(50_000_000);
                slicesDone++;
                return 0;
            });
            seen = slicesDone;
        }
        working.join().join();
        assertThat(seen).isPositive().isEqualTo(slicesDone);
    }

    @Test
    void failureOfTheWorkIsThrownOnTheLoopsThread() {
        RuntimeException bug = new ArithmeticException("a bug in step");
        try (StallWatchdog watchdog = new StallWatchdog()) {
            assertThatThrownBy(() -> watchdog.cover(this::blockUntilItWorks, () -> {
                        working.complete(Thread.currentThread());
                        throw bug;
                    }))
                    .isSameAs(bug);
        }
    }
}
