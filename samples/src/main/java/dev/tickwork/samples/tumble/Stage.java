package dev.tickwork.samples.tumble;

import static dev.tickwork.samples.tumble.Kind.BOLAS;
import static dev.tickwork.samples.tumble.Kind.BOMB;
import static dev.tickwork.samples.tumble.Kind.BOULDER;

import dev.tickwork.math.Rng;
import java.util.List;

/** The three levels, each with the shots that a lone player gets. */
@SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
enum Stage {
    KEEP("Crate Keep", "Knock down every knight", BOULDER, BOULDER, BOULDER, BOMB, BOULDER, BOULDER, BOULDER),
    GORGE("Chain Gorge", "Ropes can be cut", BOULDER, BOLAS, BOULDER, BOLAS, BOULDER, BOMB, BOULDER),
    CONVOY("The War Wagon", "Stop them before they reach you", BOULDER, BOULDER, BOLAS, BOMB, BOULDER, BOULDER, BOMB);

    static final List<Stage> ALL = List.of(values());

    final String title;
    final String hint;
    final List<Kind> shots;

    Stage(String title, String hint, Kind... shots) {
        this.title = title;
        this.hint = hint;
        this.shots = List.of(shots);
    }

    int index() {
        return ALL.indexOf(this);
    }

    Site build(Rng random) {
        return switch (this) {
            case KEEP -> Keep.build(random);
            case GORGE -> Gorge.build(random);
            case CONVOY -> Convoy.build(random);
        };
    }
}
