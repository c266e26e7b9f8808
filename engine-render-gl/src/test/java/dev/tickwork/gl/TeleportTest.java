package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Sprite;
import dev.tickwork.math.Blend;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Pool;
import java.awt.Rectangle;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every frame here is drawn halfway between two ticks. */
class TeleportTest {
    private static final Rectangle OLD_PLACE = new Rectangle(10, 10, 4, 4);
    private static final Rectangle NEW_PLACE = new Rectangle(300, 150, 4, 4);

    private Studio studio;
    private Sprite dot;
    private long tick;

    static final class Bullet {
        final Position position = new Position();
    }

    @BeforeEach
    void open(@TempDir Path folder) {
        studio = new Studio(folder, 320, 180);
        dot = Picture.opaque(4, 4, (x, y) -> 0xFFFFFF)
                .save(folder.resolve("dot.png"))
                .whole();
    }

    @AfterEach
    void close() {
        if (studio != null) {
            studio.close();
        }
    }

    private Rectangle inkOfNextTick(Position... shown) {
        studio.engine.view().find(Blend.class).beginFrame(++tick, 0.5f);
        var canvas = studio.display.begin();
        for (Position position : shown) {
            canvas.sprite(dot, position);
        }
        studio.display.end();
        return studio.pixels().ink();
    }

    @Test
    void aMoveIsDrawnHalfway() {
        Position position = new Position(10, 10);
        inkOfNextTick(position);
        position.moveTo(300, 150);
        assertThat(inkOfNextTick(position)).isEqualTo(new Rectangle(155, 80, 4, 4));
    }

    @Test
    void aTeleportIsDrawnAtItsEnd() {
        Position position = new Position(10, 10);
        assertThat(inkOfNextTick(position)).isEqualTo(OLD_PLACE);
        position.teleport(300, 150);
        assertThat(inkOfNextTick(position)).isEqualTo(NEW_PLACE);
    }

    @Test
    void whatWasHiddenShowsWhereItIsWhetherItTeleportedOrMoved() {
        Position position = new Position(10, 10);
        assertThat(inkOfNextTick(position)).isEqualTo(OLD_PLACE);
        assertThat(inkOfNextTick().isEmpty()).isTrue();
        position.teleport(300, 150);
        assertThat(inkOfNextTick(position)).isEqualTo(NEW_PLACE);
        inkOfNextTick();
        position.moveTo(10, 10);
        assertThat(inkOfNextTick(position)).isEqualTo(OLD_PLACE);
    }

    @Test
    void aNewSpawnDoesNotFlyInFromTheOrigin() {
        inkOfNextTick();
        Position position = new Position();
        position.moveTo(300, 150);
        assertThat(inkOfNextTick(position)).isEqualTo(NEW_PLACE);
    }

    @Test
    void aPooledObjectReusedWithinATickDoesNotFlyInFromItsLastLife() {
        Pool<Bullet> pool = Pool.of(1, Bullet.class);
        Bullet first = pool.acquire();
        first.position.moveTo(10, 10);
        assertThat(inkOfNextTick(first.position)).isEqualTo(OLD_PLACE);
        pool.release(first);
        Bullet second = pool.acquire();
        assertThat(second.position).isSameAs(first.position);
        second.position.moveTo(300, 150);
        assertThat(inkOfNextTick(second.position)).isEqualTo(NEW_PLACE);
    }
}
