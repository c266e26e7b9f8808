package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PayloadBudgetTest {
    private static final Payload LARGEST = Payload.of(new byte[Payload.MAX_BYTES]);

    @Test
    void aSenderGetsItsBurstAndThenItsRate() {
        PayloadBudget budget = PayloadBudget.forSender(60);
        int sent = 0;
        for (int tick = 0; tick <= 600; tick++) {
            sent += budget.spend(tick, LARGEST) ? 1 : 0;
        }
        assertThat(sent).isEqualTo((16_384 + 10 * 8192) / (4096 + 256));
    }

    @Test
    void aReceiverTakesWhatAPacedSenderSendsThoughItComesInBunches() {
        Random random = new Random(2);
        PayloadBudget sender = PayloadBudget.forSender(60);
        PayloadBudget receiver = PayloadBudget.forReceiver(60);
        for (int tick = 0; tick < 6000; tick++) {
            Payload payload = Payload.of(new byte[1 + random.nextInt(500)]);
            if (sender.spend(tick, payload)) {
                assertThat(receiver.spend((tick / 600 + 1) * 600L, payload)).isTrue();
            }
        }
    }

    @Test
    void aReceiverStopsAFlood() {
        PayloadBudget receiver = PayloadBudget.forReceiver(60);
        int tick = 0;
        while (tick < 600 && receiver.spend(tick, LARGEST)) tick++;
        assertThat(tick).isBetween(20, 30);
    }
}
