package dev.tickwork.benchmarks.maps;

import dev.tickwork.assets.TileMap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** A temporary folder with a tileset and a square map that is full of random tiles. */
final class MapFolder implements AutoCloseable {
    static final int TILE = 16;

    private static final int SHEET = 8 * TILE;

    final Path path;
    private final String text;
    private int copies;

    /** The format is {@code csv}, {@code zlib} or {@code json}. */
    MapFolder(int side, String format) throws IOException {
        path = Files.createTempDirectory("tickwork-maps");
        Files.write(path.resolve("tiles.png"), noise());
        Files.writeString(
                path.resolve("tiles.tsx"),
                "<tileset tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>");
        int[] gids = new Random(1).ints((long) side * side, 1, 65).toArray();
        String csv = Arrays.stream(gids).mapToObj(Integer::toString).collect(Collectors.joining(","));
        text = switch (format) {
            case "csv" -> tmx(side, "encoding='csv'", csv);
            case "zlib" -> {
                ByteBuffer raw = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
                raw.asIntBuffer().put(gids);
                yield tmx(
                        side,
                        "encoding='base64' compression='zlib'",
                        Base64.getEncoder().encodeToString(deflate(raw.array())));
            }
            case "json" -> """
                    {"width":%s, "height":%s, "tilewidth":16, "tileheight":16,
                     "tilesets":[{"firstgid":1, "source":"tiles.tsx"}], "layers":[{"type":"tilelayer", "data":[%s]}]}
                    """.formatted(side, side, csv);
            default -> throw new IllegalArgumentException("Unknown format " + format);
        };
    }

    /** Returns the map under a name that has not been read yet. */
    TileMap freshCopy() throws IOException {
        return TileMap.of(
                Files.writeString(path.resolve("map" + ++copies), text).toString());
    }

    private static String tmx(int side, String encoding, String data) {
        return """
                <map width='%s' height='%s' tilewidth='16' tileheight='16'><tileset firstgid='1' source='tiles.tsx'/>
                <layer><data %s>%s</data></layer></map>
                """.formatted(side, side, encoding, data);
    }

    /** Returns a greyscale PNG. */
    private static byte[] noise() throws IOException {
        byte[] rows = new byte[SHEET * (1 + SHEET)];
        new Random(2).nextBytes(rows);
        for (int row = 0; row < SHEET; row++) rows[row * (1 + SHEET)] = 0; // No filter.
        ByteBuffer png = ByteBuffer.allocate(2 * rows.length).putLong(0x8950_4E47_0D0A_1A0AL);
        chunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(SHEET)
                        .putInt(SHEET)
                        .put((byte) 8)
                        .array());
        chunk(png, "IDAT", deflate(rows));
        chunk(png, "IEND", new byte[0]);
        return Arrays.copyOf(png.array(), png.position());
    }

    private static void chunk(ByteBuffer png, String type, byte[] data) {
        int start = png.putInt(data.length).position();
        png.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 crc = new CRC32();
        crc.update(png.slice(start, png.position() - start));
        png.putInt((int) crc.getValue());
    }

    private static byte[] deflate(byte[] raw) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(raw);
        }
        return packed.toByteArray();
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.toList()) Files.delete(file);
        }
        Files.delete(path);
    }
}
