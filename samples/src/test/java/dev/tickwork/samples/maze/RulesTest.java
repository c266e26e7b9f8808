package dev.tickwork.samples.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Simulation;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.samples.maze.Maze.Action;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesTest {
    private static final String RING =
            "###########/#    P    #/# ####### #/#    E    #/#####+#####/#####.#####/###########";

    @TempDir
    Path folder;

    private Simulation game = Maze.game().simulate(1);

    private Level enter(String map) {
        game = Burrow.enter(folder, map);
        return game.scene(Level.class);
    }

    private static void light(Level level, int column, int row, int fuse) {
        Bomb bomb = level.bombs.pool.acquire();
        bomb.cell = level.board.cell(column, row);
        bomb.reach = 2;
        bomb.fuse = fuse;
    }

    /** Replaces the map's one enemy with a waking one of a kind. */
    private static Critter wake(Level level, Critter.Kind kind) {
        Critter critter = new Critter(kind, level.critters.get(0).nest, level.board);
        critter.asleep = 0;
        level.critters.set(0, critter);
        return critter;
    }

    @Test
    void anySeatStartsTheGameAndOthersDropInAndOut() {
        game.input(0).setPresent(false);
        Burrow.hold(game, 2, Action.BOMB, 1);
        game.step(50);
        Crew crew = game.scene(Level.class).crew;
        assertThat(crew.moles).extracting(mole -> mole.isPresent).containsExactly(false, false, true, false);
        for (int visit = 0; visit < 2; visit++) {
            Burrow.hold(game, 1, Action.LEFT, 30);
            game.input(1).setPresent(false);
            game.step();
        }
        assertThat(crew.moles[1].coins).isEqualTo(2);
        assertThat(crew.lives).as("two more for a new player, once").isEqualTo(7);
    }

    @Test
    void turnTappedEarlyIsTakenAtTheOpening() {
        Mole mole = enter("######/#P   #/## ###/##.+.#/######").crew.moles[0];
        Burrow.hold(game, 0, Action.RIGHT, 6);
        Burrow.hold(game, 0, Action.DOWN, 1);
        game.step(40);
        assertThat(mole.mover.position()).hasToString("(40.0, 40.0)");
    }

    @Test
    void blastBreaksOnlyTheFirstBlockAndSetsOffOtherBombs() {
        Level level = enter("#########/#P    ++#/####+ #.#/#####+###/#########");
        light(level, 3, 1, 1);
        light(level, 5, 1, 500);
        game.step(10);
        assertThat(level.board.grid).hasToString("#########\n#      +#\n####+ # #\n##### ###\n#########\n");
    }

    @Test
    void ownBlastCostsALifeAndAFriendsOnlyDazes() {
        Level level = enter("######/#PP+.#/######");
        game.pilot(1);
        game.step();
        for (Mole mole : level.crew.moles) mole.shield = 0;
        Burrow.hold(game, 0, Action.BOMB, Bomb.FUSE_TICKS + 2);
        assertThat(level.crew.lives).isEqualTo(6);
        assertThat(level.crew.moles[0].isInPlay()).isFalse();
        assertThat(level.crew.moles[1].isInPlay()).isTrue();
        assertThat(level.crew.moles[1].dazed).isPositive();
    }

    @Test
    void satchelAllowsASecondBomb() {
        Level level = enter("#########/#P     .#/#########");
        Gear gear = level.bombs.gear.acquire();
        gear.kind = Gear.Kind.SATCHEL;
        gear.cell = level.board.cell(3, 1);
        for (int expected : new int[] {1, 1, 2, 2}) {
            Burrow.hold(game, 0, Action.BOMB, 1);
            assertThat(level.bombs.pool.size()).isEqualTo(expected);
            Burrow.hold(game, 0, Action.RIGHT, 1);
            game.step(15);
        }
    }

    @Test
    void sunstoneTurnsTheHuntRoundForAWhile() {
        Level level = enter("########/#.Po  E#/########");
        Critter beetle = wake(level, Critter.Kind.BEETLE);
        level.crew.moles[0].shield = 0;
        Burrow.hold(game, 0, Action.RIGHT, 70);
        assertThat(beetle.asleep).isPositive();
        assertThat(level.crew.score).isEqualTo(150);
        assertThat(level.crew.lives).isEqualTo(5);
        game.step(900);
        assertThat(level.crew.lives).isLessThan(5);
    }

    @Test
    void standingStillAloneEndsInGameOver() {
        enter(RING);
        game.step(6000);
        assertThat(game.sceneName()).isEqualTo("GameOver");
    }

    @Test
    void idlePlayersInCompanyCostNoLives() {
        Level level = enter(RING);
        game.pilot(1);
        game.step(3000);
        assertThat(level.crew.lives).isEqualTo(7);
    }

    @Test
    void beetleTakesTheShortWayAndSpiderGoesRoundToCutOff() {
        String map = "###########/#  P      #/# ####### #/#         #/#### ######/####E+.####/###########";
        for (Critter.Kind kind : new Critter.Kind[] {Critter.Kind.BEETLE, Critter.Kind.SPIDER}) {
            Critter critter = wake(enter(map), kind); // The mole faces right.
            game.step(70);
            assertThat(critter.mover.facing())
                    .isEqualTo(kind == Critter.Kind.BEETLE ? Direction.LEFT : Direction.RIGHT);
        }
    }

    @Test
    void pillbugKeepsToItsWallUntilItSeesAMole() {
        Critter pillbug = wake(enter(RING), Critter.Kind.PILLBUG);
        while (!pillbug.isRushing && game.tick() < 600) game.step();
        assertThat(pillbug.isRushing).isTrue();
        assertThat(pillbug.mover.nextRow()).isEqualTo(1);
    }

    @Test
    void beetleWaitsBesideDynamiteAndFrogBolts() {
        for (Critter.Kind kind : new Critter.Kind[] {Critter.Kind.BEETLE, Critter.Kind.FROG}) {
            Level level = enter("###############/#.P     E     #/###############");
            Critter critter = wake(level, kind);
            light(level, 6, 1, Bomb.FUSE_TICKS);
            game.step(Bomb.FUSE_TICKS + Bomb.BURN_TICKS);
            assertThat(critter.asleep > 0).as("%s is caught", kind).isEqualTo(kind == Critter.Kind.BEETLE);
        }
    }
}
