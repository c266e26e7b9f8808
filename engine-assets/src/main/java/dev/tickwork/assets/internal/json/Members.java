package dev.tickwork.assets.internal.json;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members of a JSON object, packed tightly, since a large map has hundreds of thousands of small objects. */
final class Members {
    private static final int MOST_SEARCHED_IN_TURN = 24;

    /** Keys and values by turns. A value is a {@link Json} only if it has a line or a name of its own. */
    private final Object[] pairs;

    private final @Nullable Map<String, Json> many;

    Members(int line, Map<String, Json> byKey) {
        many = byKey.size() > MOST_SEARCHED_IN_TURN ? byKey : null;
        pairs = new Object[many == null ? 2 * byKey.size() : 0];
        if (many != null) return;
        int at = 0;
        for (Map.Entry<String, Json> member : byKey.entrySet()) {
            pairs[at++] = member.getKey();
            pairs[at++] = member.getValue().packed(line, member.getKey());
        }
    }

    /** Returns a member of the object at {@code file} and {@code line}, or null. */
    @Nullable
    Json get(String file, int line, String key) {
        if (many != null) return many.get(key);
        for (int at = 0; at < pairs.length; at += 2) {
            if (key.equals(pairs[at])) return unpack(file, line, at);
        }
        return null;
    }

    Map<String, Json> all(String file, int line) {
        if (many != null) return many;
        Map<String, Json> all = new LinkedHashMap<>();
        for (int at = 0; at < pairs.length; at += 2) all.put((String) pairs[at], unpack(file, line, at));
        return all;
    }

    private Json unpack(String file, int line, int at) {
        return pairs[at + 1] instanceof Json own ? own : new Json(file, line, (String) pairs[at], pairs[at + 1]);
    }
}
