package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.replay.internal.game.Hopper;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FingerprintsTest extends WithFiles {
    @Test
    void fingerprintsFollowAssetsAndClassFiles() {
        Simulation game = Hopper.game().simulate(1);
        assertThat(Fingerprints.ofAssets(game)).isEqualTo(Map.of("ground.txt", 7L));
        assertThat(Fingerprints.ofBuild(game))
                .isEqualTo(Fingerprints.ofBuild(Hopper.game().simulate(2)))
                .isNotEqualTo(Fingerprints.ofBuild(
                        Hopper.game().statePackages(Rig.class).simulate(1)));
    }
}
