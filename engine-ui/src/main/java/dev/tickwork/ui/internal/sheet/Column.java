package dev.tickwork.ui.internal.sheet;

/** A column that means something to a sheet's reader. Two that mean the same are equal. */
public interface Column {
    /** Returns what messages call it. */
    String header();

    /** Returns how many characters a cell may have. */
    int maxLength();

    /** Returns whether a cell keeps its zero-width spaces, which mark where Thai or Khmer may wrap. */
    default boolean keepsWordBreaks() {
        return false;
    }
}
