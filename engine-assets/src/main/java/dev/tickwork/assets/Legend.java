package dev.tickwork.assets;

import dev.tickwork.core.Animation;
import dev.tickwork.core.Sprite;
import dev.tickwork.physics.TileShape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the characters of an {@link AsciiMap} mean. It is immutable and is not state: keep it in a constant. A space is
 * always allowed. Calls about the same character add up.
 *
 * <pre>{@code
 * static final Legend LEGEND = Legend.of(16)
 *         .floor(FLOOR)
 *         .tile('#', WALL).solid('#')
 *         .tile('.', COIN)
 *         .allow('E')
 *         .require('P', "player start");
 * }</pre>
 */
public final class Legend {
    /** The most characters in a legend, the space included. */
    private static final int MAX_SYMBOLS = 256;

    /** The meaning of one character. {@code required} is what to call it when a map lacks it. */
    record Entry(
            int symbol,
            @Nullable Animation look,
            @Nullable TileShape shape,
            @Nullable String required) {}

    final int cellSize;
    final @Nullable Sprite floor;

    /** The space comes first. */
    final List<Entry> entries;

    private Legend(int cellSize, @Nullable Sprite floor, List<Entry> entries) {
        this.cellSize = cellSize;
        this.floor = floor;
        this.entries = List.copyOf(entries);
    }

    /** Starts a legend for square cells of so many pixels. */
    public static Legend of(int cellSize) {
        if (cellSize < 1) throw new IllegalArgumentException("A cell is at least 1 pixel wide, not " + cellSize);
        return new Legend(cellSize, null, List.of(new Entry(' ', null, null, null)));
    }

    /** Sets the picture that is drawn under every cell. */
    public Legend floor(Sprite sprite) {
        return new Legend(cellSize, sprite, entries);
    }

    /** Allows a character and gives it a picture, which stands on its cell's bottom-left corner. */
    public Legend tile(int symbol, Sprite sprite) {
        return tile(symbol, Animation.of(1, sprite));
    }

    /** Allows a character and gives it an animation. */
    public Legend tile(int symbol, Animation animation) {
        return with(symbol, old -> new Entry(symbol, animation, old.shape, old.required));
    }

    /** Allows a character and makes its whole cell solid. */
    public Legend solid(int symbol) {
        return solid(symbol, TileShape.SOLID);
    }

    /** Allows a character and makes a part of its cell solid, such as {@link TileShape#ONE_WAY} or a slope. */
    public Legend solid(int symbol, TileShape shape) {
        return with(symbol, old -> new Entry(symbol, old.look, shape, old.required));
    }

    /** Allows a character that the game will spawn something from, or draw by itself. */
    public Legend allow(int symbol) {
        return with(symbol, old -> old);
    }

    /** Allows a character, and refuses a map with none, calling it {@code what}. */
    public Legend require(int symbol, String what) {
        return with(symbol, old -> new Entry(symbol, old.look, old.shape, what));
    }

    private Legend with(int symbol, UnaryOperator<Entry> change) {
        if (!Character.isValidCodePoint(symbol) || Character.isISOControl(symbol)) {
            throw new IllegalArgumentException("A legend cannot use the character number " + symbol);
        }
        List<Entry> changed = new ArrayList<>(entries);
        int index = indexOf(symbol);
        if (index >= 0) changed.set(index, change.apply(entries.get(index)));
        else changed.add(change.apply(new Entry(symbol, null, null, null)));
        if (changed.size() > MAX_SYMBOLS)
            throw new IllegalArgumentException("A legend has at most " + MAX_SYMBOLS + " characters");
        return new Legend(cellSize, floor, changed);
    }

    int indexOf(int symbol) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).symbol == symbol) return i;
        }
        return -1;
    }

    /** Lists the characters, such as {@code '#', '.', space}. */
    @Override
    public String toString() {
        return entries.stream()
                .skip(1)
                .map(entry -> "'" + Character.toString(entry.symbol) + "', ")
                .collect(Collectors.joining("", "", "space"));
    }
}
