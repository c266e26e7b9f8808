package dev.tickwork.benchmarks.big.game;

import com.sun.management.OperatingSystemMXBean;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A big game in plain objects: walking people who know each other, a map that rarely changes, and a birth on every other
 * tick. It calls only what the first release had, since it is also run on that.
 */
public final class Settlement implements Game {
    public static final String CPU_LINE = "cpuMillis=";
    public static final int USUAL_PEOPLE = 100_000;

    public enum Trade {
        NONE,
        MINER,
        CARRIER
    }

    public static final class Person {
        public int id;
        public int health = 100;
        public float x;
        public float y;
        public float speedX;
        public float speedY;
        public Trade trade = Trade.NONE;
        public String name = "Newcomer";
        public @Nullable Person friend;
    }

    public record Entry(long tick, int person, String text) {}

    public final List<Person> people = new ArrayList<>();
    public final Map<Integer, Person> elders = new LinkedHashMap<>();
    public final List<Entry> chronicle = new ArrayList<>();

    /** Ten cells for each person. */
    public final int[][] terrain;

    public int born;

    Settlement(int size) {
        Random random = new Random(1);
        int side = (int) Math.sqrt(10.0 * size);
        terrain = new int[side][side];
        int kind = 0;
        for (int[] row : terrain) {
            for (int column = 0; column < side; column++) {
                if (random.nextInt(8) == 0) kind = random.nextInt(20);
                row[column] = kind;
            }
        }
        while (born < size) settle(random, side);
    }

    private void settle(Random random, int side) {
        Person person = new Person();
        person.id = born++;
        person.x = random.nextFloat() * side;
        person.y = random.nextFloat() * side;
        person.speedX = random.nextFloat();
        person.speedY = random.nextFloat();
        person.name = "Settler " + person.id % 5000;
        if (!people.isEmpty()) person.friend = people.get(random.nextInt(people.size()));
        people.add(person);
        if (person.id % 10 == 0) {
            elders.put(person.id, person);
            chronicle.add(new Entry(0, person.id, "arrived"));
        }
    }

    public static Tickwork game(int size) {
        return Tickwork.game("Settlement", () -> new Settlement(size));
    }

    @Override
    public void step(Tick tick) {
        for (int i = 0; i < people.size(); i++) {
            Person person = people.get(i);
            person.x += person.speedX;
            person.y += person.speedY;
        }
        if (tick.every(2)) {
            Person baby = new Person();
            baby.id = born++;
            people.set(tick.random().nextInt(people.size()), baby);
        }
        if (tick.every(60)) terrain[tick.random().nextInt(terrain.length)][0]++;
    }

    @Override
    public void draw(Canvas canvas) {}

    /** Plays by the usual command line, then prints the processor time of all the JVM's threads. */
    public static void main(String[] args) {
        game(Integer.getInteger("people", USUAL_PEOPLE)).run(args);
        OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        System.out.println(CPU_LINE + system.getProcessCpuTime() / 1_000_000);
    }
}
