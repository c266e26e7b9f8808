package dev.tickwork.samples.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.math.Rng;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsersMapTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P..",
                "P+.",
                "P/./+/.",
                "P",
                "#######/#P.E..#/#######",
                "P.+.+.+.+.",
                "#####/ .#P /#####",
                "#####/ P#.+/#####",
                "P..../..E../...../.o+..",
                "#######/#P+...#/#+#.#.#/#....E#/#######",
                "###########/#P....#####/#.###.+E..#/#.....#####/###########"
            })
    void autopilotWinsOddMaps(String map) {
        assertThat(Burrow.autoplay(Burrow.open(folder, map), 10_000)).isEqualTo("Won");
    }

    @Test
    void autopilotWinsRandomMaps() {
        Rng random = new Rng(5);
        for (int trial = 0; trial < 25; trial++) {
            int columns = random.nextInt(4, 16);
            StringBuilder map = new StringBuilder();
            for (int cell = 0, cells = columns * random.nextInt(4, 11); cell < cells; cell++) {
                map.append(
                        cell == columns + 1 ? 'P' : cell == cells - 2 ? 'E' : "###++....  ".charAt(random.nextInt(11)));
                if (cell % columns == columns - 1) map.append('/');
            }
            Simulation game = Burrow.open(folder, map.toString());
            assertThat(Burrow.autoplay(game, 20_000)).as("%s", map).isEqualTo("Won");
        }
    }

    @Test
    void fileFromWindowsReadsLikeACleanOne() {
        Level clean = Burrow.enter(folder, "#####/#P.o#/#+/#####").scene(Level.class);
        Level messy = Burrow.enter(folder, "\uFEFF##### \r/#P.o#\t\r/#+   \r/#####\r/\r/")
                .scene(Level.class);
        assertThat(messy.board.grid).hasToString(clean.board.grid.toString());
        assertThat(messy.coins.pool.size()).isEqualTo(1);
    }

    @Test
    void walledInCoinsAreLeftOutButThoseBehindBlocksCount() {
        Level level = Burrow.enter(folder, "#########/#P.+.#..#/#########").scene(Level.class);
        assertThat(level.coins.pool.capacity()).isEqualTo(2);
        assertThat(level.board.walledIn).isEqualTo(2);
    }

    @Test
    void fourPlayersShareOneStart() {
        Simulation game = Burrow.open(folder, "#######/#..P..#/#######");
        for (int seat = 0; seat < 4; seat++) game.pilot(seat);
        assertThat(Burrow.autoplay(game, 2000)).isEqualTo("Won");
    }

    @Test
    void mapOfHundredsOfCellsASidePlays() {
        Simulation game = Burrow.open(folder, "P   +    E/" + (". # ".repeat(75) + "/").repeat(300));
        game.autoplay(300);
        assertThat(game.scene(Level.class).crew.moles[0].coins).isGreaterThan(5);
    }

    @Test
    void badMapsAreRefusedBeforeTheMenuShows() {
        assertRefused("###/#Px/###", "line 2, column 3: unknown character 'x'");
        assertRefused("###/\tP./###", "line 2, column 1: unknown character tab");
        assertRefused("###/#.#/###", "has no player start");
        assertRefused("", "is empty");
        assertRefused("P/" + (".".repeat(600) + "/").repeat(600), "600 by 601 is over the limit");
        assertRefused("P./" + ("E".repeat(100) + "/").repeat(50), "has 5000 enemies, over the limit");
    }

    private void assertRefused(String map, String cause) {
        assertThatThrownBy(() -> Burrow.open(folder, map))
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining(folder.toString())
                .hasMessageContaining(cause);
    }
}
