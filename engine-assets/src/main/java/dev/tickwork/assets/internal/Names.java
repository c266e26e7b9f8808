package dev.tickwork.assets.internal;

/** Compares the names that people type into an editor. */
public final class Names {
    private Names() {}

    /** Returns whether two names differ only in letter case, spaces, hyphens and underscores. */
    public static boolean sameWords(String one, String other) {
        return sameWords(one, 0, one.length(), other);
    }

    /** Does the same for the part of {@code one} from {@code start} up to {@code end}. */
    public static boolean sameWords(String one, int start, int end, String other) {
        for (int i = start, k = 0; ; i++, k++) {
            while (i < end && " -_".indexOf(one.charAt(i)) >= 0) i++;
            while (k < other.length() && " -_".indexOf(other.charAt(k)) >= 0) k++;
            if (i == end || k == other.length()) return i == end && k == other.length();
            if (!one.regionMatches(true, i, other, k, 1)) return false;
        }
    }
}
