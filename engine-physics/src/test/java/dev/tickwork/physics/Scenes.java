package dev.tickwork.physics;

import java.util.ArrayList;
import java.util.List;

/** Pieces that the tests build their worlds from. */
public final class Scenes {
    public static final float DT = 1 / 60f;

    private Scenes() {}

    static void run(World world, int ticks) {
        for (int i = 0; i < ticks; i++) world.step(DT);
    }

    /** Adds four walls around the given inside. */
    static void room(World world, float x, float y, float width, float height, float wall) {
        world.add(Body.fixed(x - wall, y - wall, width + 2 * wall, wall));
        world.add(Body.fixed(x - wall, y + height, width + 2 * wall, wall));
        world.add(Body.fixed(x - wall, y, wall, height));
        world.add(Body.fixed(x + width, y, wall, height));
    }

    /** Makes a grid of 16 px cells: # solid, - one-way, u and d slopes up and down, a b and c e gentle ones. */
    public static TileGrid grid(String... rows) {
        TileGrid grid = new TileGrid(rows[0].length(), rows.length, 16);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                grid.set(
                        column,
                        row,
                        switch (rows[row].charAt(column)) {
                            case '#' -> TileShape.SOLID;
                            case '-' -> TileShape.ONE_WAY;
                            case 'u' -> TileShape.SLOPE_UP;
                            case 'd' -> TileShape.SLOPE_DOWN;
                            case 'a' -> TileShape.slope(0, 0.5f);
                            case 'b' -> TileShape.slope(0.5f, 1);
                            case 'c' -> TileShape.slope(1, 0.5f);
                            case 'e' -> TileShape.slope(0.5f, 0);
                            default -> null;
                        });
            }
        }
        return grid;
    }

    static List<Contact> contacts(Body body) {
        List<Contact> all = new ArrayList<>();
        for (Contact contact = body.firstContact(); contact != null; contact = contact.next()) all.add(contact);
        return all;
    }

    static List<Contact> contacts(World world) {
        List<Contact> all = new ArrayList<>();
        for (Contact contact = world.firstContact(); contact != null; contact = contact.next()) all.add(contact);
        return all;
    }
}
