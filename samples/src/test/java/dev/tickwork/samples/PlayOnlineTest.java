package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.samples.adventure.Adventure;
import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.samples.platformer.WindUp;
import dev.tickwork.samples.tumble.Tumble;
import dev.tickwork.ui.ScreenTester;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlayOnlineTest {
    static Stream<Tickwork> games() {
        return Stream.of(Breakout.game(), Maze.game(), WindUp.game(), Adventure.game(), Tumble.game());
    }

    @ParameterizedTest
    @MethodSource("games")
    void aClickOnTheTitleOpensTheScreenAndEnterStillStartsALocalGame(Tickwork game) {
        try (ScreenTester player = ScreenTester.start(game)) {
            assertThat(player.click("Play online").texts()).contains("Host a game", "Quick match");
            assertThat(player.click("Back").press(Pad.Y).texts()).contains("Host a game");
            assertThat(player.press(Pad.B).simulation().sceneName()).isEqualTo("Menu");

            assertThat(player.press(Key.ENTER).frames(5).simulation().sceneName())
                    .isNotEqualTo("Menu");
            assertThat(player.texts()).isEmpty();
            assertThat(player.press(Key.ESCAPE).texts()).contains("Play online");
        }
    }
}
