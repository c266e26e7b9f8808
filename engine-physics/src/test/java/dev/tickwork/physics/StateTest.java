package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.management.ThreadMXBean;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import dev.tickwork.physics.internal.contacts.Manifold;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class StateTest {
    private final States states = new States(StateTypes.of(Playground.class));
    private final Playground game = new Playground();

    private static void run(Playground game, int ticks) {
        for (int i = 0; i < ticks; i++) game.step();
    }

    /** Users' replays depend on these results. A change that moves either number breaks them. */
    @Test
    void sceneEndsOnItsPinnedHash() {
        run(game, 3000);
        assertThat(List.of(game.seen, states.hash(game))).containsExactly(-6635138218647814911L, -6590932911744139655L);
    }

    @Test
    void worldMadeFromTheBytesOfAnyTickContinuesAlike() {
        for (int tick = 0; tick < 700; tick += 2) {
            Playground copy = states.fromBytes(states.toBytes(game), Playground.class);
            assertThat(states.hash(copy)).isEqualTo(states.hash(game));
            run(game, 2 + tick % 3 / 2);
            run(copy, 2 + tick % 3 / 2);
            assertThat(states.diff(game, copy, 3)).as("tick %d", tick).isEmpty();
        }
    }

    @Test
    void worldRolledBackEveryTickEndsLikeOneThatNeverWas() {
        Playground straight = new Playground();
        Snapshot snapshot = new Snapshot();
        for (int tick = 0; tick < 1000; tick++) {
            states.save(game, snapshot);
            game.world.setGravity(300, -300);
            run(game, 1 + tick % 6);
            states.restore(snapshot);
            game.step();
            straight.step();
            assertThat(states.hash(game)).as("tick %d", tick).isEqualTo(states.hash(straight));
        }
    }

    @Test
    void steadyPlayAndRollbackMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Snapshot snapshot = new Snapshot();
        run(game, 1000);
        // The JIT allocates a little on this thread now and then, so one clean round in several is the proof.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 12 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) {
                states.save(game, snapshot);
                run(game, 2);
                states.restore(snapshot);
                run(game, 4);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void poolThatResetsABodyStillInTheWorldIsCaught() {
        run(game, 5);
        game.balls.release(game.balls.get(0));
        game.world.add(game.balls.acquire().body);
        assertThatThrownBy(() -> game.world.step(DT)).hasMessageContaining("call world.remove(body) before");
    }

    @Test
    void bytesThatBreakAnInvariantAreRefused() {
        List<Consumer<Playground>> damages = List.of(
                game -> game.world.body(4).x = Double.NaN,
                game -> game.world.body(4).width = -1,
                game -> game.world.body(4).mass = 0,
                game -> game.world.body(4).world = null,
                game -> game.world.body(1).velocityX = 5,
                game -> game.world.body(4).ground = Body.fixed(0, 0, 1, 1),
                game -> game.world.body(1).tiles = game.grid,
                game -> game.world.body(0).height = 5000,
                game -> contact(game).normalX = Float.NaN,
                game -> contact(game).column = 500,
                game -> contact(game).a = game.world.body(0),
                game -> contact(game).b = Body.fixed(0, 0, 1, 1));
        for (Consumer<Playground> damage : damages) {
            Playground game = new Playground();
            run(game, 20);
            damage.accept(game);
            byte[] bytes = states.toBytes(game);
            assertThat(catchThrowable(() -> states.fromBytes(bytes, Playground.class)))
                    .as("damage %d", damages.indexOf(damage))
                    .isInstanceOf(StateException.class);
        }
    }

    @Test
    void bytesWithABitChangedAreRefusedOrMakeAWorldThatRuns() {
        run(game, 60);
        byte[] clean = states.toBytes(game.world);
        Random random = new Random(1);
        int loaded = 0;
        for (int trial = 0; trial < 3000; trial++) {
            byte[] bytes = clean.clone();
            bytes[random.nextInt(bytes.length - 4)] ^= (byte) (1 << random.nextInt(8));
            CRC32 checksum = new CRC32();
            checksum.update(bytes, 0, bytes.length - 4);
            ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) checksum.getValue());
            World world;
            try {
                world = states.fromBytes(bytes, World.class);
            } catch (StateException refused) {
                continue;
            }
            loaded++;
            Scenes.run(world, 3);
            for (int i = 0; i < world.bodyCount(); i++) world.body(i).afterRestore();
            while (world.bodyCount() > 0) world.remove(world.body(0));
        }
        assertThat(loaded).isBetween(100, 2900);
    }

    private static Manifold contact(Playground game) {
        return Scenes.contacts(game.world.body(0)).get(0).manifold;
    }

    @Test
    void millionCellGridTakesABitACell() {
        World world = new World();
        world.add(Body.tiles(0, 0, new TileGrid(1000, 1000, 16).fill(0, 0, 1000, 1000, TileShape.SOLID)));
        assertThat(states.toBytes(world).length).isLessThan(150_000);
    }

    @Test
    void moduleWorksWithNoEngineCoreOnTheClassPath() {
        assertThatThrownBy(() -> Class.forName("dev.tickwork.core.Game")).isInstanceOf(ClassNotFoundException.class);
        World world = new World().setGravity(0, 900);
        world.add(Body.fixed(0, 170, 320, 10));
        Body ball = world.add(Body.dynamic(150, 20, 8, 8).asCircle().setRestitution(0.8f));
        Scenes.run(world, 600);
        assertThat(ball.bottom()).isEqualTo(170);
    }
}
