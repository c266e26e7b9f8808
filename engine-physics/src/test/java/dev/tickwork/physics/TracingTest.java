package dev.tickwork.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.math.Outlined;
import dev.tickwork.math.Outlined.Role;
import dev.tickwork.math.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TracingTest {
    private record Notes(float left, float top, float right, float bottom, List<String> lines) implements Outlined.Pen {
        @Override
        public void box(Position corner, float width, float height, Role role) {
            lines.add(role + " box " + width + "x" + height);
        }

        @Override
        public void circle(Position corner, float diameter, Role role) {
            lines.add(role + " circle " + diameter);
        }

        @Override
        public void edge(float fromX, float fromY, float toX, float toY, Role role) {
            lines.add(role + " edge " + (int) fromX + "," + (int) fromY + " " + (int) toX + "," + (int) toY);
        }

        @Override
        public void contact(float x, float y, float normalX, float normalY) {
            lines.add("contact at y " + y + " normal " + normalY);
        }
    }

    private static List<String> traced(World world) {
        Notes notes = new Notes(0, 0, 100, 100, new ArrayList<>());
        world.outline(notes);
        return notes.lines();
    }

    @Test
    void tracesTheBodiesInSightAndTheirContacts() {
        World world = new World().setGravity(0, 900);
        world.add(Body.fixed(0, 50, 100, 10));
        world.add(Body.dynamic(10, 42, 8, 8));
        world.add(Body.fixed(70, 0, 6, 6).asCircle().setSensor(true));
        world.add(Body.fixed(500, 0, 4, 4));
        world.step(1 / 60f);

        assertThat(traced(world))
                .containsExactly(
                        "FIXED box 100.0x10.0",
                        "FREE box 8.0x8.0",
                        "SENSOR circle 6.0",
                        "contact at y 50.0 normal -1.0");
    }

    @Test
    void tilesShowOnlyTheirSurfaceAndOnlyInSight() {
        TileGrid grid = new TileGrid(1000, 4, 10).fill(0, 0, 2, 1, TileShape.SOLID);
        grid.set(5, 2, TileShape.ONE_WAY).set(900, 0, TileShape.SOLID);
        World world = new World();
        world.add(Body.tiles(0, 0, grid));

        assertThat(traced(world))
                .hasSize(7)
                .contains("FIXED edge 0,0 0,10", "FIXED edge 20,0 20,10", "ONE_WAY edge 50,20 60,20")
                .doesNotContain("FIXED edge 10,0 10,10");
    }

    @Test
    void aGridIsLeftToItsWorldOnlyWhileItIsInOne() {
        TileGrid grid = new TileGrid(4, 4, 10);
        Body body = Body.tiles(0, 0, grid);
        assertThat(grid.isPartOfAnother()).isFalse();
        World world = new World();
        world.add(body);
        assertThat(grid.isPartOfAnother()).isTrue();
        world.remove(body);
        assertThat(grid.isPartOfAnother()).isFalse();
    }
}
