package dev.tickwork.assets.internal.tiled;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.core.TickworkException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tiles of a layer or chunk. Decompression stops at the stated size, so a bomb costs nothing. */
final class GidData {
    private static final int BUFFER_TILES = 4096;

    private GidData() {}

    /** Returns the {@code width} by {@code height} gids in {@code data}, encoded as {@code layer} says. */
    static int[] decode(Json layer, Json data, int width, int height) {
        String encoding = TiledFiles.word(layer.get("encoding"), "");
        if (!encoding.isEmpty() && !encoding.equals("csv") && !encoding.equals("base64")) {
            throw layer.get("encoding").expected("csv or base64");
        }
        if (data.isText()) {
            return encoding.equals("base64") ? base64(layer, data, width, height) : csv(data, width, height);
        }
        int[] gids = data.unsignedInts();
        if (gids.length != width * height) throw wrongCount(data, String.valueOf(gids.length), width, height);
        return gids;
    }

    private static int[] csv(Json data, int width, int height) {
        String text = data.text();
        // A tile takes at least two characters, so a tiny file cannot claim a huge array.
        int[] gids = new int[Math.min(width * height, text.length() / 2 + 1)];
        int count = 0;
        for (int at = 0; at < text.length(); at++) {
            if (isSeparator(text.charAt(at))) continue;
            int start = at;
            long gid = 0;
            for (; at < text.length() && !isSeparator(text.charAt(at)); at++) {
                int digit = text.charAt(at) - '0';
                gid = gid * 10 + digit;
                if (digit < 0 || digit > 9 || gid >>> 32 != 0) throw notATile(data, text, start);
            }
            if (count < gids.length) gids[count] = (int) gid;
            count++;
        }
        if (count != width * height) throw wrongCount(data, String.valueOf(count), width, height);
        return gids;
    }

    private static boolean isSeparator(char c) {
        return c == ',' || c <= ' ' || c == ';' || c == '\u00A0';
    }

    private static TickworkException notATile(Json data, String text, int start) {
        int end = start;
        while (end < text.length() && !isSeparator(text.charAt(end))) end++;
        int lines = (int) text.chars().limit(start).filter(c -> c == '\n').count();
        return new Place(data.place().file(), data.place().line() + lines)
                .error(Place.quote(text.substring(start, end)) + " is not a tile number");
    }

    private static int[] base64(Json layer, Json data, int width, int height) {
        byte[] packed;
        try {
            packed = Base64.getDecoder().decode(withoutBlanks(data.text()));
        } catch (IllegalArgumentException e) {
            throw data.error("the tile data is not valid base64");
        }
        try (InputStream in = decompress(layer.get("compression"), new ByteArrayInputStream(packed))) {
            int[] gids = new int[width * height];
            byte[] buffer = new byte[4 * Math.min(BUFFER_TILES, gids.length)];
            for (int count = 0; count < gids.length; ) {
                int wanted = Math.min(BUFFER_TILES, gids.length - count);
                int got = in.readNBytes(buffer, 0, 4 * wanted) / 4;
                ByteBuffer.wrap(buffer)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asIntBuffer()
                        .get(gids, count, got);
                count += got;
                if (got < wanted) throw wrongCount(data, String.valueOf(count), width, height);
            }
            if (in.read() >= 0) throw wrongCount(data, "more than " + gids.length, width, height);
            return gids;
        } catch (IOException e) {
            String why = e.getMessage() == null ? "it is cut short" : e.getMessage();
            throw data.error("the compressed tile data is damaged (" + why + ")");
        }
    }

    private static String withoutBlanks(String text) {
        StringBuilder kept = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > ' ') kept.append(text.charAt(i));
        }
        return kept.toString();
    }

    private static InputStream decompress(Json compression, InputStream packed) throws IOException {
        return switch (TiledFiles.word(compression, "")) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> zstd(compression, packed);
            default -> throw compression.expected("zlib, gzip, zstd or empty");
        };
    }

    private static InputStream zstd(Json compression, InputStream packed) throws IOException {
        try {
            return Zstandard.open(packed);
        } catch (LinkageError e) {
            throw compression.error("Zstandard needs zstd-jni, which did not load (" + e + "); save the map with zlib");
        }
    }

    /** A class apart, so that a game with no such map can leave zstd-jni off its class path. */
    private static final class Zstandard {
        static InputStream open(InputStream packed) throws IOException {
            return new ZstdInputStreamNoFinalizer(packed);
        }
    }

    private static TickworkException wrongCount(Json data, String found, int width, int height) {
        return data.error(
                "the data holds " + found + " tiles, but " + width + "x" + height + " cells need " + width * height);
    }
}
