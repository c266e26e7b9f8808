package dev.tickwork.zmq.internal.socket;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IntakeTest {
    private static final long MILLI = 1_000_000;

    private final Intake intake = new Intake();
    private final long start = System.nanoTime();

    @Test
    void onlyAFewWaitAndTheThreadRestsThreeTimesAsLongAsTheyTook() {
        for (int i = 0; i < 4; i++) {
            assertThat(intake.nanosUntilReady(start)).isZero();
            intake.handedOver();
        }
        assertThat(intake.nanosUntilReady(start)).isPositive();
        for (int i = 0; i < 4; i++) {
            intake.takenUp(start + 10 * i * MILLI, start + 10 * (i + 1) * MILLI);
        }
        assertThat(intake.nanosUntilReady(start + 40 * MILLI)).isEqualTo(120 * MILLI);
        assertThat(intake.nanosUntilReady(start + 160 * MILLI)).isZero();
    }

    @Test
    void aLongStallCostsAtMostASecondMore() {
        intake.handedOver();
        intake.takenUp(start, start + 60_000 * MILLI);
        assertThat(intake.nanosUntilReady(start + 60_000 * MILLI)).isEqualTo(1000 * MILLI);
    }
}
