package dev.tickwork.assets;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.core.Asset;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AssetContent;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.HeapLimit;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A text file in which each character is a cell. {@link #load} checks it against a {@link Legend} and gives the grid to
 * play on. Short rows are filled with spaces. Blanks after a row, and empty lines around the map, are dropped.
 */
public final class AsciiMap implements Asset {
    /** The most columns, and the most rows. */
    private static final int MAX_SIDE = 2048;

    private static final ConcurrentHashMap<String, AsciiMap> BY_NAME = new ConcurrentHashMap<>();

    /** Rows of code points, and the number of the file's line that holds the first. */
    private record Text(List<int[]> rows, int columns, int firstLine) {}

    private final String name;
    private final AssetContent<Text> text;

    private AsciiMap(String name) {
        this.name = name;
        text = AssetContent.droppable(name, () -> HeapLimit.read(name, this::read));
    }

    /** Returns the one handle for an asset name. */
    public static AsciiMap of(String name) {
        return BY_NAME.computeIfAbsent(name, AsciiMap::new);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long fingerprint() {
        Digest digest = new Digest();
        for (int[] row : text.get().rows) {
            digest.add(row.length);
            for (int symbol : row) digest.add(symbol);
        }
        return digest.value();
    }

    /**
     * Returns a new grid of this map's cells.
     *
     * @throws TickworkException naming the line and column of a character that the legend lacks, or what it requires
     *     and the map lacks
     */
    public AsciiGrid load(Legend legend) {
        Text map = text.get();
        byte[] cells = new byte[map.columns * map.rows.size()];
        boolean[] seen = new boolean[legend.entries.size()];
        for (int row = 0; row < map.rows.size(); row++) {
            int[] symbols = map.rows.get(row);
            for (int column = 0; column < symbols.length; column++) {
                int index = legend.indexOf(symbols[column]);
                if (index < 0) {
                    throw new TickworkException(name + ": line " + (map.firstLine + row) + ", column " + (column + 1)
                            + ": unknown character " + describe(symbols[column]) + " (a map may use " + legend + ")");
                }
                cells[row * map.columns + column] = (byte) index;
                seen[index] = true;
            }
        }
        for (int i = 0; i < seen.length; i++) {
            Legend.Entry entry = legend.entries.get(i);
            if (!seen[i] && entry.required() != null) {
                throw new TickworkException(
                        name + ": has no " + entry.required() + ": add a " + describe(entry.symbol()));
            }
        }
        return new AsciiGrid(this, legend, map.columns, cells);
    }

    private static String describe(int symbol) {
        String code = String.format(Locale.ROOT, "U+%04X", symbol);
        if (symbol == '\t') return "tab";
        if (Character.isISOControl(symbol) || Character.getType(symbol) == Character.FORMAT) return code;
        return "'" + Character.toString(symbol) + "'" + (symbol < 128 ? "" : " " + code);
    }

    private Text read() {
        String all = Assets.current().readText(name);
        List<int[]> rows = new ArrayList<>();
        int firstLine = 1;
        int columns = 0;
        for (int start = 0, line = 1, next; start < all.length(); start = next + 1, line++) {
            next = all.indexOf('\n', start);
            if (next < 0) next = all.length();
            int end = next;
            while (end > start && isBlank(all.charAt(end - 1))) end--;
            if (end == start) continue;
            if (rows.isEmpty()) firstLine = line;
            if (line - firstLine >= MAX_SIDE || all.codePointCount(start, end) > MAX_SIDE) {
                throw new Place(name, line)
                        .error("the map is larger than the limit of " + MAX_SIDE + " by " + MAX_SIDE);
            }
            while (rows.size() < line - firstLine) rows.add(new int[0]);
            int[] row = Normalizer.normalize(all.substring(start, end), Normalizer.Form.NFC)
                    .codePoints()
                    .map(symbol -> symbol == '\u00A0' ? ' ' : symbol)
                    .toArray();
            rows.add(row);
            columns = Math.max(columns, row.length);
        }
        if (rows.isEmpty()) throw new TickworkException(name + ": is empty");
        return new Text(rows, columns, firstLine);
    }

    /** Web pages turn spaces into no-break ones, and some Windows tools end a file with Ctrl+Z. */
    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || c == '\u00A0' || c == '\u001A';
    }

    @Override
    public String toString() {
        return name;
    }
}
