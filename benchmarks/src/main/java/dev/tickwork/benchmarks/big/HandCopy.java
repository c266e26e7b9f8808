package dev.tickwork.benchmarks.big;

import dev.tickwork.benchmarks.big.game.Settlement;
import dev.tickwork.benchmarks.big.game.Settlement.Person;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The baseline: copies and sums the people by name, and the map's rows that changed. It knows that the elders and the
 * chronicle never change, and leaves out those whom only a friend remembers.
 */
final class HandCopy {
    private static final long ODD = 0x9E37_79B9_7F4A_7C15L;

    private final Settlement game;
    private final @Nullable Person[] who;
    private final Person[] copies;
    private final int[][] rows;
    private final long[] rowSums;

    HandCopy(Settlement game) {
        this.game = game;
        who = new Person[game.people.size()];
        copies = new Person[who.length];
        Arrays.setAll(copies, i -> new Person());
        rows = new int[game.terrain.length][game.terrain.length];
        rowSums = new long[rows.length];
    }

    long saveAndCheck() {
        long sum = game.born;
        for (int i = 0; i < who.length; i++) {
            Person person = game.people.get(i);
            if (who[i] != person) who[i] = person;
            sum = sum * ODD + copy(person, copies[i]);
        }
        for (int y = 0; y < rows.length; y++) {
            if (!Arrays.equals(rows[y], game.terrain[y])) {
                System.arraycopy(game.terrain[y], 0, rows[y], 0, rows[y].length);
                rowSums[y] = Arrays.hashCode(rows[y]);
            }
            sum = sum * ODD + rowSums[y];
        }
        return sum;
    }

    private static long copy(Person from, Person to) {
        to.id = from.id;
        to.health = from.health;
        to.x = from.x;
        to.y = from.y;
        to.speedX = from.speedX;
        to.speedY = from.speedY;
        if (to.trade != from.trade) to.trade = from.trade;
        if (to.friend != from.friend) to.friend = from.friend;
        if (!to.name.equals(from.name)) to.name = from.name;
        return from.id
                + 3L * from.health
                + 5L * Float.floatToIntBits(from.x)
                + 7L * Float.floatToIntBits(from.y)
                + 11L * Float.floatToIntBits(from.speedX)
                + 13L * Float.floatToIntBits(from.speedY);
    }
}
