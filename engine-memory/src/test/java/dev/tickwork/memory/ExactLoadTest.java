package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** What loads behaves as what was saved, or saving says why it cannot. */
class ExactLoadTest extends CompiledGames {
    private final States states = Zoo.states();

    @SuppressWarnings("unchecked")
    private <T> T copy(T value) {
        Box root = new Box(value);
        Box loaded = states.fromBytes(states.toBytes(root), Box.class);
        assertThat(states.hash(loaded)).isEqualTo(states.hash(root));
        return (T) loaded.value;
    }

    record Tagged(String name, long cents) {
        Tagged {
            name = "#" + name;
            cents *= 100;
        }
    }

    @Test
    void aRecordThatChangesItsArgumentsLoadsWithItsSavedValues() {
        assertThat(copy(new RandomState.Unit(1, 1))).isEqualTo(new RandomState.Unit(1, 1));
        assertThat(copy(new Tagged("a", 2))).isEqualTo(new Tagged("a", 2));
    }

    record Team(List<String> names, Box kit) {
        Team {
            if (names.isEmpty()) throw new IllegalArgumentException("A team needs a player");
            Collections.sort(names);
            if (kit.value instanceof Vector2f size) size.mul(2);
        }
    }

    @Test
    void aRecordsConstructorNeitherAltersNorRejectsObjectsThatChangedSince() {
        Team team = new Team(new ArrayList<>(List.of("b")), new Box(new Vector2f(1, 1)));
        team.names().add("a");
        assertThat(copy(team).names()).containsExactly("b", "a");
        assertThat(copy(team).kit().value).isEqualTo(new Vector2f(2, 2));
        team.names().clear();
        assertThat(copy(team).names()).isEmpty();
    }

    record Percent(int value) {
        Percent {
            if (value > 1) throw new IllegalArgumentException("over 1");
            value *= 100;
        }
    }

    @Test
    void aRecordThatRejectsItsOwnValuesIsNamedWhenSaved() {
        assertThatThrownBy(() -> states.toBytes(new Box(new Percent(1))))
                .hasMessageStartingWith("value: ")
                .hasMessageContainingAll("over 1", "static factory");
    }

    @Test
    void aRecordStillChecksStoredValues() throws Exception {
        String game = "record R(int n) { R { %s } } R r = new R(-1);";
        byte[] bytes = bytes(game(game.formatted("")));
        Class<?> strict =
                game("record R(int n) { R { if (n < 0) throw new IllegalArgumentException(\"low\"); } } R r;");
        assertThatThrownBy(() -> states(strict).fromBytes(bytes, strict)).hasMessageContainingAll("r: ", "low");
    }

    private static List<String> answers(List<?> list) {
        return List.of(
                list.toString(),
                Behaviour.outcome(() -> list.contains(null)),
                Behaviour.outcome(() -> list.indexOf(null)),
                Behaviour.outcome(() -> list.remove("absent")),
                Behaviour.outcome(() -> list.removeIf(element -> false)));
    }

    @Test
    void eachKindOfImmutableListAnswersAsBeforeAndAllHashAlike() {
        List<List<?>> lists = List.of(
                List.of(),
                List.of(1),
                List.of(1, 2, 3),
                List.of(1, 2, 3).subList(1, 2),
                Collections.emptyList(),
                Collections.singletonList(1),
                Collections.singletonList(null),
                Stream.empty().toList(),
                Stream.of(1).toList(),
                Stream.of(1, null).toList(),
                Stream.of(1, 2, 3).toList().subList(0, 2));
        for (List<?> list : lists) assertThat(answers(copy(list))).isEqualTo(answers(list));
        assertThat(Stream.of(
                                List.of(1),
                                Collections.singletonList(1),
                                Stream.of(1).toList())
                        .map(states::hash)
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aViewOfASetIsSavedWithOneWarning() {
        TreeSet<Integer> set = new TreeSet<>(List.of(1, 2, 3));
        Logger logger = (Logger) LoggerFactory.getLogger(States.class);
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        logger.addAppender(log);
        try {
            assertThat(copy(set.descendingSet())).containsExactly(3, 2, 1);
            assertThat(log.list).isEmpty();
            for (Set<Integer> view : List.of(set.headSet(3), new TreeSet<Integer>().descendingSet())) {
                assertThat(copy(List.of(set, view))).containsExactly(set, view);
            }
        } finally {
            logger.detachAppender(log);
        }
        assertThat(log.list).singleElement().asString().contains("WARN", "value[1]: this is a view");
    }
}
