package dev.tickwork.match.internal.handshake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Config;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.DataFiles;
import dev.tickwork.match.arena.Arena;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class RoomFilesTest {
    private final Simulation fresh = Arena.game().simulate(1);

    private static DataFiles files(Map<String, Long> digests) {
        return simulation -> new TreeMap<>(digests);
    }

    @Test
    void theGameNeverSeesTheDigestsAmongItsOptions() {
        Config room = RoomFiles.addTo(fresh, files(Map.of("text:a.csv", 255L, "bytes:b", DataFiles.UNREADABLE)));
        assertThat(room.options()).isEqualTo(Map.of("text:a.csv", "ff"));
        assertThat(RoomFiles.without(room)).isEqualTo(fresh.config());
    }

    @Test
    void onlyFilesThatBothSidesNameAreCompared() {
        Config room = RoomFiles.addTo(fresh, files(Map.of("text:same", 1L, "text:other", 2L, "text:theirs", 3L)));
        DataFiles own = files(Map.of("text:same", 1L, "text:other", 9L, "text:mine", 4L));
        assertThat(RoomFiles.differing(room, fresh, own)).containsExactly("other");
        assertThat(RoomFiles.differing(fresh.config(), fresh, own)).isEmpty();
    }
}
