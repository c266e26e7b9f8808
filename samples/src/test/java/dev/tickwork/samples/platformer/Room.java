package dev.tickwork.samples.platformer;

import dev.tickwork.core.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;

/** Writes small Tiled maps for tests, from rows of characters. */
final class Room {
    /** A Player object that stands in the second column, on a floor whose top is y = 128. */
    static final String PLAYER = "<object type='Player' x='24' y='128'/>";

    private static final String GROUND = "#=";
    private static final String ITEMS = "o^~s";

    private Room() {}

    /** The rows end with the floor, row 8. They use # earth, = plank, o coin, ^ spikes, ~ lava and s spring. */
    static Path write(Path folder, String objects, String... rows) throws IOException {
        try (var image = Room.class.getResourceAsStream("/platformer/items.png")) {
            Files.write(folder.resolve("tiles.png"), image.readAllBytes());
        }
        String map = """
                <map orientation="orthogonal" width="%d" height="9" tilewidth="16" tileheight="16">
                <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="24" columns="8">
                <image source="tiles.png" width="128" height="48"/>
                <tile id="1" type="oneWay"/><tile id="2" type="Coin"/><tile id="3" type="Spikes"/>
                <tile id="4" type="Lava"/><tile id="5" type="Spring"/></tileset>
                %s%s<objectgroup name="Objects">
                %s</objectgroup></map>
                """.formatted(
                        rows[rows.length - 1].length(),
                        layer("Tile Layer 1", GROUND, rows),
                        layer("Items", ITEMS, rows),
                        objects);
        return Files.writeString(Files.createTempFile(folder, "room", ".tmx"), map);
    }

    private static String layer(String name, String kinds, String[] rows) {
        int width = rows[rows.length - 1].length();
        StringJoiner cells = new StringJoiner(",");
        for (int row = rows.length - 9; row < rows.length; row++) {
            for (int column = 0; column < width; column++) {
                char cell = row >= 0 && column < rows[row].length() ? rows[row].charAt(column) : ' ';
                cells.add(kinds.indexOf(cell) < 0 ? "0" : String.valueOf((GROUND + ITEMS).indexOf(cell) + 1));
            }
        }
        return "<layer name='%s' width='%d' height='9'><data encoding='csv'>%s</data></layer>\n"
                .formatted(name, width, cells);
    }

    /** Returns a game on the title screen, as {@code --map} starts it. */
    static Simulation open(Path map) {
        return WindUp.game().simulate(1, Map.of("--map", map.toString()));
    }
}
