package dev.tickwork.assets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small maps into a test's folder. */
final class MapFiles {
    /** Eight 16 px tiles, in two rows. */
    static final String TILESET = tileset("");

    final Path folder;
    private int count;

    MapFiles(Path folder) {
        this.folder = folder;
        picture("tiles.png", 64, 32);
    }

    static String tileset(String content) {
        return "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16'><image source='tiles.png'/>" + content
                + "</tileset>";
    }

    static String layer(String name, String csv) {
        return "<layer name='" + name + "'><data encoding='csv'>" + csv + "</data></layer>";
    }

    static String tmx(int columns, int rows, String attributes, String content) {
        return "<map width='" + columns + "' height='" + rows + "' tilewidth='16' tileheight='16' " + attributes + ">\n"
                + content + "</map>";
    }

    TileMap map(int columns, int rows, String content) {
        return map(tmx(columns, rows, "", content));
    }

    TileMap map(String text) {
        return TileMap.of(write("map" + ++count + ".tmx", text));
    }

    /** Writes only a PNG's header, which also shows that reading a map decodes no picture. */
    void picture(String name, int width, int height) {
        write(
                name,
                ByteBuffer.allocate(24)
                        .putLong(0x8950_4E47_0D0A_1A0AL)
                        .putInt(16, width)
                        .putInt(20, height)
                        .array());
    }

    String write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    String write(String name, byte[] bytes) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
