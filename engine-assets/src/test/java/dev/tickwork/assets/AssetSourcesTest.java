package dev.tickwork.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Assets;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class AssetSourcesTest {
    private static final AsciiMap ROOM = AsciiMap.of("sourced/room.txt");
    private static final TileMap CAVE = TileMap.of("sourced/cave.tmx");

    private record Sized(int columns) implements AssetSource {
        @Override
        public boolean exists(String name) {
            return name.startsWith("sourced/");
        }

        @Override
        public byte[] read(String name) {
            String map = "<map orientation='orthogonal' width='%d' height='1' tilewidth='8' tileheight='8'>"
                    + "<objectgroup id='1' name='Things'/></map>";
            return (name.endsWith(".tmx") ? map.formatted(columns) : "#".repeat(columns))
                    .getBytes(StandardCharsets.UTF_8);
        }
    }

    private static <T> T from(AssetSource source, Supplier<T> reader) {
        Assets outside = new Assets(source).makeCurrent();
        try {
            return reader.get();
        } finally {
            outside.makeCurrent();
        }
    }

    @Test
    void oneHandleGivesEachSourceItsOwnMap() {
        for (int columns : new int[] {3, 5, 3}) {
            assertThat(from(new Sized(columns), ROOM::fingerprint)).isNotEqualTo(from(new Sized(9), ROOM::fingerprint));
            assertThat(from(new Sized(columns), CAVE::columns)).isEqualTo(columns);
        }
    }

    @Test
    void runsWithOneSourceShareAMapsParts() {
        AssetSource source = new Sized(4);
        assertThat(from(source, () -> CAVE.layer("Things"))).isSameAs(from(source, () -> CAVE.layer("Things")));
    }
}
