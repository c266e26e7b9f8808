package dev.tickwork.tools.internal.explore.sight;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * What the name and the owner of a field say about it.
 *
 * @param path its path with no indices, such as {@code game.heroes[].hearts}
 * @param depth how many steps that path has
 * @param ofGame whether the game declared it, rather than the engine
 * @param isNearGame whether the game declared it or its owner
 * @param isSize whether it counts a collection's elements
 * @param isHealth whether it is named as the players' lives or health usually are
 * @param ignored whether it is the engine's own bookkeeping, which says nothing about the game
 */
public record Trait(
        long key,
        String path,
        int depth,
        boolean ofGame,
        boolean isNearGame,
        boolean isSize,
        boolean isHealth,
        boolean ignored) {
    static final Trait ROOT = new Trait(0, "", 0, false, false, false, false, false);

    private static final Pattern ENGINE =
            Pattern.compile("dev\\.tickwork\\.(assets|core|ecs|input|math|memory|physics|rigid|time|ui)\\..*");
    private static final Pattern SIZE = Pattern.compile("size|length|(.*\\.)?count|.*Count");
    private static final Pattern HEALTH = Pattern.compile("(?i).*(lives|hearts|health|hitPoints)(Left)?|hp|life");
    private static final Pattern FOE = Pattern.compile("(?i).*(enem|boss|foe|monster|\\.max).*");
    private static final Set<String> BOOKKEEPING = Set.of("tick", "events", "random");

    static boolean isGames(Class<?> type) {
        return !type.isArray()
                && !type.getName().startsWith("java.")
                && !ENGINE.matcher(type.getName()).matches();
    }

    Trait child(Class<?> owner, String name) {
        String step = name.isEmpty() ? "[]" : name.startsWith("[") || path.isEmpty() ? name : "." + name;
        boolean isPlain = owner.isArray() || owner.getName().startsWith("java.");
        boolean games = isPlain ? ofGame : isGames(owner);
        return new Trait(
                Keys.mix(Keys.mix(key, owner.getName().hashCode()), name.hashCode()),
                path + step,
                depth + 1,
                games,
                games || ofGame,
                !isGames(owner) && SIZE.matcher(name).matches(),
                games
                        && HEALTH.matcher(name).matches()
                        && !FOE.matcher(path + step).matches(),
                ignored || (!games && BOOKKEEPING.contains(name)));
    }
}
