package dev.tickwork.match.internal.handshake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Config;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.spi.Lag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** At a hub, a stranger describes the room. */
class CompatibilityTest {
    private final Definition game =
            Arena.game().fileOption("--map", "A map.").simulate(1).definition();
    private final List<String> sought = new ArrayList<>();
    private final Assets assets = new Assets(new AssetSource() {
        @Override
        public boolean exists(String name) {
            return sought.add(name);
        }

        @Override
        public byte[] read(String name) {
            return new byte[0];
        }
    });

    private Config adopt(String path, Map<String, String> own) {
        return Compatibility.adopt(room(4, Map.of("--map", path)), game, Config.of(1, 4, own), assets, "hub");
    }

    private static Room room(int seats, Map<String, String> options) {
        return new Room(1, Kind.RELAY, "Arena", "1", 60, 0, Lag.NONE, Config.of(1, seats, options), Map.of());
    }

    @Test
    void roomWithMoreSeatsThanTheGameIsRefused() {
        Compatibility.checkGame(room(game.seats(), Map.of()), game, "hub");
        assertThatThrownBy(() -> Compatibility.checkGame(room(game.seats() + 1, Map.of()), game, "hub"))
                .isInstanceOf(MatchException.class)
                .hasMessageContaining("seats");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/home/ann/a.tmx", "a.tmx"})
    void fileThatTheRoomNamesIsNotLookedFor(String path) {
        assertThatThrownBy(() -> adopt(path, Map.of())).hasMessageContaining("Give your copy");
        assertThat(sought).isEmpty();
        assertThat(adopt(path, Map.of("--map", "/mine")).option("--map")).isEqualTo(path);
    }
}
