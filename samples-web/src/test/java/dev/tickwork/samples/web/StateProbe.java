package dev.tickwork.samples.web;

import dev.tickwork.core.Image;
import dev.tickwork.ecs.Entities;
import dev.tickwork.ecs.Query;
import dev.tickwork.math.Position;
import dev.tickwork.math.Rng;
import dev.tickwork.memory.Added;
import dev.tickwork.memory.Container;
import dev.tickwork.memory.Grid;
import dev.tickwork.memory.Pool;
import dev.tickwork.memory.RenamedFrom;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.memory.States;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.FlowField;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.joml.Vector2f;

/** Copies, stores and loads each kind of state, and says what came out. The browser must say what the JVM does. */
public final class StateProbe {
    static final String DONE = "state probe done";

    private static final States STATES = new States(StateTypes.of(StateProbe.class));

    private StateProbe() {}

    public static void main(String[] args) {
        report().forEach(System.out::println);
        System.out.println(DONE);
    }

    static List<String> report() {
        return List.of(
                trial("fields", Leaf::new, Leaf::change),
                trial("records", Records::new, Records::change),
                trial("enums", Enums::new, Enums::change),
                trial("arrays", Arrays::new, Arrays::change),
                trial("pool", Pooled::new, Pooled::change),
                trial("entities", World::new, World::change),
                trial("container", () -> new Bag(3), bag -> bag.count++),
                trial("grid", () -> new Grid(100_000, 50, 3), grid -> grid.fill(70_000, 30, 3, 3, -8)),
                trial("renamed", Outer.Hero::new, hero -> hero.health++),
                trial("added", Grown::new, grown -> grown.lives = 9),
                playedAgain("rigid", RigidRun::new, RigidRun::play),
                playedAgain("crowd", Horde::new, Horde::play),
                playedAgain("columns", Colony::new, Colony::play),
                attempt("an older save", StateProbe::loadOlderSave),
                attempt("a resource", StateProbe::readResource),
                attempt("a lambda", () -> "" + STATES.hash(new Holder((UnaryOperator<String>) text -> text))),
                attempt("a hash map", () -> "" + STATES.hash(new Holder(new HashMap<String, String>()))));
    }

    private static <T> String trial(String name, Supplier<T> create, Consumer<T> change) {
        return attempt(name, () -> {
            T state = create.get();
            long fresh = STATES.hash(state);
            Snapshot snapshot = new Snapshot();
            long check = STATES.saveAndCheck(state, snapshot);
            change.accept(state);
            String checks = " checks " + check + " " + STATES.check(state) + " ";
            long changed = STATES.hash(state);
            byte[] bytes = STATES.toBytes(state);
            Object loaded = STATES.fromBytes(bytes, Object.class);
            STATES.restore(snapshot);
            return "changes=" + (changed != fresh) + " restores=" + (STATES.hash(state) == fresh) + " loads="
                    + (STATES.hash(loaded) == changed) + " " + fresh + " " + changed + checks
                    + STATES.diff(state, loaded, 1).get(0).path() + " "
                    + Base64.getEncoder().encodeToString(bytes);
        });
    }

    /** Plays a state twice, and the second time also from a restored snapshot and from loaded bytes. */
    private static <T> String playedAgain(String name, Supplier<T> create, Consumer<T> play) {
        return attempt(name, () -> {
            T state = create.get();
            play.accept(state);
            long first = STATES.hash(state);
            Snapshot snapshot = new Snapshot();
            long check = STATES.saveAndCheck(state, snapshot);
            @SuppressWarnings("unchecked") // The bytes are those of a T.
            T loaded = (T) STATES.fromBytes(STATES.toBytes(state), state.getClass());
            play.accept(state);
            long second = STATES.hash(state);
            STATES.restore(snapshot);
            play.accept(state);
            play.accept(loaded);
            return "changes=" + (second != first) + " restores=" + (STATES.hash(state) == second) + " loads="
                    + (STATES.hash(loaded) == second) + " first=" + first + " " + second + " checks " + check + " "
                    + STATES.check(state);
        });
    }

    private static String attempt(String name, Supplier<String> work) {
        try {
            return name + ": " + work.get();
        } catch (StateException e) {
            return name + ": refused: " + e.getMessage();
        } catch (RuntimeException e) {
            return name + ": threw " + e;
        }
    }

    /** What a build wrote in which the class was StateProbe.Cast.Knight, with a field hp and a mood HAPPY. */
    private static final String OLDER_SAVE =
            "VFdTVAECAQEBAS9kZXYudGlja3dvcmsuc2FtcGxlcy53ZWIuU3RhdGVQcm9iZSRDYXN0JEtuaWdodAECAmhwSQRtb29kTChkZXYudGlja3dvcmsuc2FtcGxlcy53ZWIuU3RhdGVQcm9iZSRNb29kAAEFSEFQUFkApAECqZ2aSA==";

    private static String loadOlderSave() {
        Outer.Hero hero = STATES.fromBytes(Base64.getDecoder().decode(OLDER_SAVE), Outer.Hero.class);
        return hero.health + " " + hero.mood + " " + hero.shields;
    }

    private static String readResource() {
        try (InputStream in = StateProbe.class.getResourceAsStream("/probes/resource.txt")) {
            InputStream absent = StateProbe.class.getClassLoader().getResourceAsStream("probes/absent.txt");
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip() + " " + absent;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    abstract static class Root {
        private final long born;
        int shadowed = 1;

        Root(long born) {
            this.born = born;
        }

        long born() {
            return born;
        }
    }

    static final class Leaf extends Root {
        boolean flag;
        byte small = -3;
        short medium = -300;
        char letter = '\uFFEE';
        int shadowed = 2;
        float ratio = -0f;
        double precise = Double.NaN;
        transient int cache = 5;
        final Vector2f speed = new Vector2f(1, 2);
        final Position place = new Position(3, 4);
        final Rng random = new Rng(7);
        Image image = Image.of("a.png");
        Class<?> kind = Leaf.class;
        Object anything;

        Leaf() {
            super(Long.MIN_VALUE + 5);
        }

        void change() {
            flag = true;
            small = -128;
            medium = Short.MIN_VALUE;
            letter++;
            ((Root) this).shadowed = 8;
            ratio = Float.MIN_NORMAL;
            precise = -born() / 3.0;
            cache++;
            speed.add(1, 1);
            place.move(1, 1);
            random.nextLong();
            image = Image.of("b.png");
            anything = boxed(new Holder(new Object()));
        }
    }

    private static <T> Object boxed(T value) {
        final class Box {
            final List<T> values = new ArrayList<>();
        }
        Box box = new Box();
        box.values.add(value);
        return box;
    }

    /** It has no constructor without arguments. */
    static final class Holder {
        private final Object held;

        Holder(Object held) {
            this.held = held;
        }
    }

    record Pair(String second, int first, List<Integer> rest) {}

    /** Its constructor cannot give a saved value back. */
    record Doubled(int value) {
        Doubled {
            value *= 2;
        }
    }

    static final class Records {
        final List<Object> items = new ArrayList<>();

        void change() {
            items.add(new Pair("b", 1, List.of(1, 2)));
            items.add(new Pair("c", 2, List.of(1, 2, 3, 4)));
            items.add(new Doubled(4));
        }
    }

    enum Mood {
        @RenamedFrom("HAPPY")
        GLAD,
        CROSS {
            @Override
            public String toString() {
                return "cross";
            }
        }
    }

    static final class Enums {
        Mood mood = Mood.GLAD;
        final EnumSet<Mood> seen = EnumSet.noneOf(Mood.class);
        final Map<Mood, Integer> counts = new EnumMap<>(Mood.class);
        final Map<Mood, Integer> empty = new EnumMap<>(Mood.class);

        void change() {
            mood = Mood.CROSS;
            seen.add(mood);
            counts.put(mood, 2);
        }
    }

    static final class Arrays {
        final int[][] grid = new int[2][3];
        final Pair[] pairs = new Pair[2];
        final Comparable<?>[] mixed = {"a", 1};
        final double[] samples = {1.5};
        final boolean[] flags = new boolean[3];
        final byte[] bytes = {-1, 2};

        void change() {
            grid[1][2] = 5;
            pairs[0] = new Pair("d", 3, List.of());
            samples[0] = -2;
            flags[1] = true;
            bytes[1] = -7;
        }
    }

    static final class Spark {
        final Vector2f speed = new Vector2f(1, 0);
        final List<String> trail = new ArrayList<>();
        int life = 30;
    }

    static final class Dust {
        float size = 2;
        transient int drawn = 1;
    }

    static final class Pooled {
        final Pool<Spark> sparks = Pool.of(4, Spark.class);
        final Pool<Dust> dust = Pool.of(4, Dust.class);
        int afterReuse;

        void change() {
            Spark spark = sparks.acquire();
            spark.speed.mul(9);
            spark.trail.add("x");
            spark.life = 0;
            sparks.release(spark);
            Dust speck = dust.acquire();
            speck.size = speck.drawn = 70;
            dust.release(speck);
            Spark again = sparks.acquire();
            afterReuse = again.life + again.trail.size() + dust.acquire().drawn;
        }
    }

    static final class World {
        final Entities entities = new Entities();
        final Query moving = Query.of(Spark.class).without(Dust.class);

        void change() {
            for (int i = 0; i < 5; i++) {
                long entity = entities.spawn();
                entities.add(entity, Spark.class).life = i;
                if (i % 2 == 0) entities.add(entity, Dust.class);
                entities.put(entity, new Doubled(i));
                entities.put(entity, Mood.CROSS);
            }
            entities.destroy(entities.first(moving));
        }
    }

    static final class Horde {
        final TileGrid walls = new TileGrid(20, 15, 16).fill(9, 0, 2, 10, TileShape.SOLID);
        final Crowd<String> crowd = new Crowd<String>().setWalls(walls);
        final FlowField toHero = new FlowField(walls);
        final Rng random = new Rng(3);

        void play() {
            for (int tick = 0; tick < 120; tick++) {
                long newcomer = crowd.add(random.nextFloat(10, 130), random.nextFloat(10, 230), 3 + tick % 4);
                crowd.setOwner(newcomer, "rat");
                crowd.shove(newcomer, 90, -40);
                if (tick % 7 == 6) crowd.remove(crowd.first());
                toHero.clear().addGoal(260, 30 + tick);
                for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) crowd.steer(id, toHero, 90);
                crowd.step(1 / 60f);
            }
        }
    }

    static final class Motion {
        final float[] x = new float[400];
        final double[] speed = new double[400];
        final int[] steps = new int[400];
    }

    static final class Colony {
        static final Query WALKERS = Query.of(Motion.class).without(Dust.class);

        final Motion motion = new Motion();
        final Entities entities = new Entities().withColumns(motion);

        void play() {
            for (int tick = 0; tick < 150; tick++) {
                long ant = entities.spawn();
                motion.speed[entities.addRow(ant, Motion.class)] = tick / 7.0;
                if (tick % 5 == 1) entities.add(ant, Dust.class);
                if (tick % 4 == 3) entities.destroy(entities.first(WALKERS));
                entities.forEachRun(WALKERS, this, Colony::walk);
            }
        }

        private void walk(int from, int to) {
            for (int i = from; i < to; i++) {
                motion.x[i] += (float) motion.speed[i];
                motion.steps[i]++;
            }
        }
    }

    static final class Bag implements Container {
        int count;

        Bag(int count) {
            this.count = count;
        }

        @Override
        public void writeState(StateWriter out) {
            out.writeInt("count", count);
        }

        @Override
        public void readState(StateReader in, int version) {
            count = in.readInt();
        }
    }

    /** Nothing but its nested class is ever used. */
    @RenamedFrom("Cast")
    static final class Outer {
        @RenamedFrom("Knight")
        static final class Hero {
            @RenamedFrom("hp")
            int health = 3;

            Mood mood = Mood.GLAD;

            @Added("2")
            int shields = 2;
        }
    }

    static final class Grown {
        int score = 1;

        @Added("3")
        int lives = 3;

        @Added
        String title;
    }
}
