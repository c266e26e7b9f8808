package dev.tickwork.tools.internal.inspect.query;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Words a hint about what a mistyped name may have meant. */
final class NearNames {
    private static final int MOST_LISTED = 12;

    private NearNames() {}

    /** Returns a sentence that starts with a space, or nothing if no names are known. */
    static String hint(String typed, Collection<String> known) {
        List<String> near = known.stream()
                .filter(name -> distance(typed, name) <= Math.max(1, typed.length() / 3))
                .sorted(Comparator.comparingInt(name -> distance(typed, name)))
                .limit(3)
                .toList();
        if (!near.isEmpty()) return " Did you mean " + String.join(" or ", near) + "?";
        if (known.isEmpty()) return "";
        return " It has " + String.join(", ", known.stream().limit(MOST_LISTED).toList())
                + (known.size() > MOST_LISTED ? " and more." : ".");
    }

    /** Counts letters added, dropped, changed or swapped with a neighbour, whatever their case. */
    private static int distance(String typed, String name) {
        String a = typed.toLowerCase(Locale.ROOT);
        String b = name.toLowerCase(Locale.ROOT);
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
