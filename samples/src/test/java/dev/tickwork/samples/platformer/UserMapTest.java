package dev.tickwork.samples.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserMapTest {
    @TempDir
    Path folder;

    private static void assertAutopilotWins(Path map) {
        Simulation game = Room.open(map);
        game.autoplay(1500);
        assertThat(game.sceneName()).isEqualTo("Won");
    }

    @Test
    void mapWithNoHintsAndNoGoalIsWonAtItsRightEdgeEvenAsWindowsSavesIt() throws IOException {
        Path map = Room.write(
                folder,
                Room.PLAYER,
                "                              ##",
                "                              ##",
                "      ##                      ##",
                "      ##              ^^      ##",
                "#############   ####################");
        assertAutopilotWins(map);
        assertAutopilotWins(Files.writeString(
                folder.resolve("bom.tmx"), "\uFEFF" + Files.readString(map).replace("\n", "\r\n")));
    }

    @Test
    void heroWalksUpARampWhoseFootIsAHairAboveTheFloor() throws IOException {
        String ramp = "</objectgroup><objectgroup name='Ground'><object y='128' width='480' height='16'/>"
                + "<object x='64' y='127.98'><polygon points='0,0 100,-30 100,9 0,9'/></object>";
        Simulation game = Room.open(Room.write(folder, Room.PLAYER + ramp, "#".repeat(30)));
        while (!game.sceneName().equals("Level1") && game.tick() < 600) game.autoplay(1);
        game.pilot(0).hold(WindUp.Action.RIGHT);
        game.step(60);
        assertThat(game.scene(Level.class).heroes.get(0).body.bottom()).isLessThan(120);
    }

    @Test
    void startAndGoalMayBeNamedAndTheGoalMayBeOnTheLeft() throws IOException {
        String objects = "<object name='player' x='280' y='100'/><object name='goal' x='20' y='128'/>";
        assertAutopilotWins(Room.write(folder, objects, "#######  ###########"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<object type='Beetle' x='9' y='9'/> | Player",
                "<object type='Player' x='900' y='9'/> | :9: .*outside the map",
                "<object type='Player' x='72' y='9'/> | :9: .*no ground under the player",
                "<object type='Player' x='9' y='9'/><object type='Lift' x='9' y='9'/> | :9: .*must be a rectangle",
                "<object type='Player' x='9' y='9'/><object type='Bat' x='9e6' y='9'/> | x "
            })
    void faultyMapIsRefusedBeforeTheMenuWithItsNameAndTheCause(String objects, String cause) throws IOException {
        Path map = Room.write(folder, objects, "###   ###");
        assertThatThrownBy(() -> Room.open(map))
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining(map.getFileName().toString())
                .hasMessageFindingMatch(cause);
    }
}
