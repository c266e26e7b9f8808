package dev.tickwork.tools.internal.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Simulation;
import dev.tickwork.tools.internal.inspect.state.Browser;
import dev.tickwork.tools.internal.inspect.state.Picker;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PickerTest {
    @ParameterizedTest
    @CsvSource({
        "25, 25, .game.hero",
        "106, 54, .game.crate",
        "153, 24, .game.sparks[0]",
        "61, 101, .game.bats[1].owner",
        "91, 101, .game.bats[2]",
        "150, 100, .game.entities[1].Ghost",
        "250, 150, ''"
    })
    void aPointLeadsToTheObjectThatOwnsTheBodyThere(float x, float y, String owner) {
        Simulation picked = Arena.game().simulate(1);
        Simulation untouched = Arena.game().simulate(1);

        List<Picker.Pick> picks = Picker.at(new Browser(), picked, x, y, 16);

        assertThat(picks.stream().map(pick -> String.join("", pick.owner())))
                .isEqualTo(owner.isEmpty() ? List.of() : List.of(owner));
        picked.step(5);
        untouched.step(5);
        assertThat(picked.hash()).isEqualTo(untouched.hash());
    }
}
