package dev.tickwork.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickwork.assets.MapCanvas.Drawn;
import dev.tickwork.core.Sprite;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import dev.tickwork.physics.TileShape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AsciiMapTest {
    private MapFiles files;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        files = new MapFiles(folder);
    }

    private static final Sprite WALL = Sprite.of("wall.png");
    private static final Legend LEGEND =
            Legend.of(8).tile('#', WALL).solid('#').allow('E').allow(0x1F600).require('P', "player start");

    private int count;

    private AsciiMap map(String text) {
        return AsciiMap.of(files.write("map" + ++count + ".txt", text));
    }

    @Test
    void raggedRowsTrailingBlanksCrlfAndAMarkReadLikeACleanFile() {
        AsciiMap clean = map("####\n#P\n\n E\n");
        AsciiMap messy = map("\uFEFF\r\n####   \r\n#P\t\r\n \r\n E\r\n\r\n  ");
        assertThat(messy.load(LEGEND)).hasToString("####\n#P  \n    \n E  \n");
        assertThat(messy.fingerprint())
                .isEqualTo(clean.fingerprint())
                .isNotEqualTo(map("####\n#P\n E\n").fingerprint());
    }

    @Test
    void faultsAreNamed() {
        assertThatThrownBy(() -> map("\n##\n\uD83D\uDE00Px").load(LEGEND))
                .hasMessageContainingAll("map1.txt", "line 3, column 3", "'x'", "'#', 'E'");
        assertThatThrownBy(() -> map("#\tP").load(LEGEND)).hasMessageContaining("column 2: unknown character tab");
        assertThatThrownBy(() -> map("##").load(LEGEND)).hasMessageEndingWith("has no player start: add a 'P'");
        assertThatThrownBy(() -> map(" \n").load(LEGEND)).hasMessageEndingWith("is empty");
        assertThatThrownBy(() -> map("#".repeat(2049)).load(LEGEND)).hasMessageContaining("limit of 2048");
        assertThatThrownBy(() -> map("#\n".repeat(2049)).load(LEGEND)).hasMessageContaining(":2049:");
    }

    @Test
    void spawnsSolidsAndPictureFollowTheCells() {
        AsciiGrid grid = map("#E#\nE P").load(LEGEND);
        List<String> spawned = new ArrayList<>();
        assertThat(grid.spawn('E', (column, row) -> spawned.add(column + "," + row)))
                .isEqualTo(2);
        assertThat(spawned).containsExactly("1,0", "0,1");
        assertThat(grid.count('E')).isZero();
        grid.set(0, 0, ' ');
        assertThat(List.of(grid.tileGrid().isOpen(0, 0), grid.tileGrid().isOpen(2, 0)))
                .containsExactly(true, false);
        MapCanvas screen = new MapCanvas(24, 16);
        grid.draw(screen.canvas, LEGEND);
        assertThat(screen.drawn).extracting(Drawn::sprite, Drawn::x, Drawn::y).containsExactly(tuple(WALL, 16f, 8f));
    }

    @Test
    void gridSurvivesASaveAndItsHashIgnoresArt() {
        AsciiMap map = map("#P");
        States states = new States(StateTypes.of(AsciiMapTest.class));
        AsciiGrid grid = map.load(LEGEND);
        assertThat(states.hash(map.load(LEGEND.tile('#', Sprite.of("other.png")))))
                .isEqualTo(states.hash(grid));
        AsciiGrid loaded = states.fromBytes(states.toBytes(grid), AsciiGrid.class);
        loaded.set(1, 0, '#');
        assertThat(loaded).hasToString("##\n");
        assertThat(loaded.solids().tileGrid().get(1, 0)).isEqualTo(TileShape.SOLID);
    }
}
