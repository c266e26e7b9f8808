package dev.tickwork.tools.internal.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tickwork.core.Simulation;
import dev.tickwork.tools.internal.inspect.query.Expression;
import dev.tickwork.tools.internal.inspect.query.QueryException;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
    /** Returns the first tick on which a condition holds, or -1. */
    private static long firstTick(String text) {
        Expression condition = Expression.parse(text);
        for (Simulation game = Arena.game().simulate(1); game.tick() <= 210; game.step()) {
            if (condition.holdsIn(game)) return game.tick();
        }
        condition.requireItsFields();
        return -1;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            hero.health < 0; 200
            game.hero.health<=2; 50
            hero.mood == DEAD; 200
            Mood.HURT = hero.mood; 50
            hero.mood != 'CALM'; 50
            hero.health < 3 and not (tick < 60 or tick > 99); 60
            hero.health < 3 && !(boss == null) || tick > 500; 70
            boss != null; 70
            not boss.x > 0; 70
            ghosts.size() == 1; 30
            scores.length == 3 and sparks.size == 1 and bats.size == 2 and entities.size == 2; 0
            ghosts[0].x < -4; 80
            ghosts[*].position.y * 2 - 4 == 10; 80
            hero.speed == 0.1 and hero.x() == 20; 0
            hero.name > "Zo" and hero.name.length == 15; 0
            ratio == NaN; 90
            ratio > 1; -1
            bag["red key"] == 2; 0
            ground[70000, 5] == 10; 95
            bats[1].owner.hunger == 0 and bats[2].x == 90 and bats.x[2] == 90; 0
            entities[1].Ghost.x == 150 and entities.Ghost[1].y == 100; 0
            rigid.bodies[0].position.x == crate.x; 0
            scene == Arena and tick / 2 == 1.5; 3
            scene == Won; -1
            """)
    void findsTheFirstTickOnWhichItHolds(String condition, long tick) {
        assertThat(firstTick(condition)).isEqualTo(tick);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            hero.helth < 0; 5; hero has no field helth. Did you mean health?
            not (Hero.health > 0); 5; The game has no field Hero. Did you mean hero?
            tick < 0 and boss.postion == null; 18; boss has no field postion. Did you mean position?
            ghosts[4].x > 0; 7; ghosts never has an item [4].
            ghosts.x > 0; 7; ghosts is a collection.
            hero.mood == DAED; 13; Mood has no constant DAED. Did you mean DEAD?
            hero.mood == dead; 13; Did you mean DEAD?
            hero.name < 3; 10; < cannot compare a text with a number.
            hero.health; 0; This is a number, not a condition.
            hero.health <; 13; Expected a field, a number or a text in quotes at the end.
            (tick > 1; 9; Expected a closing )
            1 < tick < 3; 9; Join two comparisons
            hero.name == "Zo; 13; no closing quote
            ghosts.get(0) == null; 10; not methods
            tick 3; 5; Expected an operator
            tick > 99999999999999999999; 7; too large
            """)
    void pointsAtAFaultAndSaysWhatItIs(String condition, int offset, String message) {
        QueryException fault = catchThrowableOfType(QueryException.class, () -> firstTick(condition));
        assertThat(fault).hasMessageContaining(message);
        assertThat(fault.offset()).isEqualTo(offset);
    }

    @Test
    void refusesWhatIsTooLongOrTooDeep() {
        assertThat(catchThrowableOfType(QueryException.class, () -> Expression.parse("(".repeat(900))))
                .hasMessageContaining("nested");
        assertThat(catchThrowableOfType(QueryException.class, () -> Expression.parse("1+".repeat(600) + "1")))
                .hasMessageContaining("longer");
    }

    @Test
    void anyJumbleOfWordsIsAnsweredOrRefusedAndChangesNothing() {
        String[] words =
                ("hero hero.mood bats bats[1] entities[*] ground[3] bag world rigid scene null DEAD 1 2.5 'a' . .x .size"
                                + " .owner [0] [*] [99999999999] ( ) < == and not - / , é")
                        .split(" ");
        Simulation game = Arena.game().simulate(1);
        long hash = game.hash();
        Random random = new Random(1);
        int answered = 0;
        for (int i = 0; i < 4000; i++) {
            StringJoiner text = new StringJoiner(" ");
            for (int count = 1 + random.nextInt(4); count > 0; count--) text.add(words[random.nextInt(words.length)]);
            try {
                Expression expression = Expression.parse(text.toString());
                expression.textIn(game);
                expression.requireItsFields();
                answered++;
            } catch (QueryException refused) {
                assertThat(refused.offset()).as("%s", text).isBetween(0, text.length());
            }
        }
        assertThat(answered).isGreaterThan(200);
        assertThat(game.hash()).isEqualTo(hash);
    }
}
