package dev.tickwork.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import dev.tickwork.physics.movement.Platformer;
import dev.tickwork.physics.movement.TopDown;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Moves bodies over ground that is drawn flush in Tiled, and that rounding leaves not quite flush. */
class MapJoinsTest {
    private static final float DT = 1 / 60f;
    private static final int CHAINS = Integer.getInteger("chains", 80);
    private static final int[] ORIGINS = {0, 0, -4_000, 70_000, -1_900_000};

    private MapFiles files;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        files = new MapFiles(folder);
    }

    private World load(String objects) {
        World world = new World();
        files.map(1, 1, "<objectgroup name='Ground'>" + objects + "</objectgroup>")
                .layer("Ground")
                .addSolids(world);
        return world;
    }

    @Test
    void characterClimbsEveryRampThatStartsOnTheFloor() {
        for (int rise : new int[] {16, 24, 32, 48, 64, 80, 96}) {
            for (int base : new int[] {0, 8, 16, 32, 48}) {
                World world = load("<object y='200' width='96' height='48'/><object x='96' y='200'>"
                        + "<polygon points='0,0 128,-%d 128,%d 0,%d'/></object>".formatted(rise, base, base));
                Body body = world.add(Body.dynamic(40, 186, 10, 14));
                Platformer hero = new Platformer(body).setRun(120, 0, 0);
                for (int tick = 0; tick < 80; tick++) {
                    hero.update(1, false, false, DT);
                    world.step(DT);
                }
                assertThat(body.x()).as("rise %d, base %d", rise, base).isBetween(199.9f, 200.1f);
            }
        }
    }

    @Test
    void charactersKeepTheirPaceAndTheGroundOverRandomChains() {
        for (int seed = 0; seed < CHAINS; seed++) {
            Random random = new Random(seed * 7919L);
            Chain chain = new Chain(random, ORIGINS[seed % ORIGINS.length], seed % 7 == 3, 1.6);
            World world = chain.load();
            for (int trial = 0; trial < 6; trial++) {
                int way = trial % 2 == 0 ? 1 : -1;
                float width = 4 + random.nextInt(14);
                Body body = chain.standAtEnd(world, way, width, trial >= 4 ? width : 6 + random.nextInt(20));
                if (trial >= 4) body.asCircle();
                float speed = way * (20 + random.nextInt(random.nextBoolean() ? 120 : 600));
                Platformer hero = trial < 2 || trial == 4 ? new Platformer(body).setRun(way * speed, 0, 0) : null;
                if (hero == null) body.setWalker(true).setAcceleration(0, 900).setVelocityX(speed);
                for (int tick = 0; chain.isShortOfEnd(body, way); tick++) {
                    float from = body.x();
                    if (hero != null) hero.update(way, false, false, DT);
                    world.step(DT);
                    float slack = 0.6f + 2 * Math.ulp(from);
                    float pace = (body.x() - from) * way;
                    if (body.velocityX() != speed
                            || (hero == null && !body.isOnGround())
                            || pace < way * speed * DT - 0.2f - 2 * Math.ulp(from)
                            || pace > way * speed * DT + slack) {
                        throw new AssertionError("Seed %d, trial %d, tick %d: %s made %s px at %s of %s px/s on %s"
                                .formatted(seed, trial, tick, body, pace, body.velocityX(), speed, body.ground()));
                    }
                }
                world.remove(body);
            }
        }
    }

    /** The slope is one straight line, so nothing but a lip could take speed from what slides along it. */
    @Test
    void plainBodiesAndTopDownCharactersSlideAlongAWallOfManyPolygons() {
        for (int seed = 0; seed < CHAINS; seed++) {
            Random random = new Random(seed * 7919L + 1);
            double angle = seed % 3 == 0 ? Math.PI / 2 * (seed % 4) : random.nextDouble() * 2 * Math.PI;
            float alongX = (float) Math.cos(angle);
            float alongY = (float) Math.sin(angle);
            World world = load(wall(random, alongX, alongY));
            for (int trial = 0; trial < 8; trial++) {
                int way = trial % 2 == 0 ? 1 : -1;
                float start = way > 0 ? 30 : 570;
                Body body = Body.dynamic(alongX * start + alongY * 12 - 5, alongY * start - alongX * 12 - 5, 10, 10);
                world.add(trial % 4 < 2 ? body : body.asCircle()).setAcceleration(-alongY * 600, alongX * 600);
                for (int tick = 0; tick < 20; tick++) world.step(DT);
                body.setVelocity(alongX * way * 100, alongY * way * 100);
                TopDown hero = trial < 4 ? null : new TopDown(body.setAcceleration(0, 0)).setWalk(125, 0, 0);
                for (int tick = 0; tick < 270; tick++) {
                    if (hero != null) {
                        hero.update(alongX * way * 0.8f - alongY * 0.6f, alongY * way * 0.8f + alongX * 0.6f, DT);
                    }
                    world.step(DT);
                    float speed = (body.velocityX() * alongX + body.velocityY() * alongY) * way;
                    if (speed < 95) {
                        throw new AssertionError("Seed %d, trial %d, tick %d: %s slowed to %s"
                                .formatted(seed, trial, tick, body, speed));
                    }
                }
                world.remove(body);
            }
        }
    }

    /** Returns polygons of random length and depth whose faces lie on 600 px of a line through the origin. */
    private static String wall(Random random, float alongX, float alongY) {
        StringBuilder objects = new StringBuilder();
        for (int from = 0; from < 600; ) {
            int length = 30 + random.nextInt(200);
            int depth = 8 + random.nextInt(200);
            objects.append("<object x='%s' y='%s'><polygon points='0,0 %s,%s %s,%s %s,%s'/></object>"
                    .formatted(
                            alongX * from,
                            alongY * from,
                            alongX * length,
                            alongY * length,
                            alongX * length - alongY * depth,
                            alongY * length + alongX * depth,
                            -alongY * depth,
                            alongX * depth));
            from += length;
        }
        return objects.toString();
    }

    /** Ground from left to right, each part starting exactly where the last one ends. */
    private final class Chain {
        private static final int END = 64;

        private final Random random;
        private final double steepest;
        private final StringBuilder objects = new StringBuilder();
        private final String kind;
        private final int left;
        private final int leftY;
        private int x;
        private int y;

        Chain(Random random, int origin, boolean oneWay, double steepest) {
            this.random = random;
            this.steepest = steepest;
            kind = oneWay ? " type='one-way'" : "";
            x = origin;
            y = origin / 2;
            left = x;
            leftY = y;
            addFloor(END);
            for (int i = 0; i < 6; i++) {
                int width = 16 + random.nextInt(random.nextInt(6) == 0 ? 700 : 120);
                switch (random.nextInt(oneWay ? 4 : 5)) {
                    case 0 -> addFloor(width);
                    case 1 -> addPolygon(width, 1);
                    case 2 -> addPolygon(width, 2 + random.nextInt(12));
                    case 3 -> addPlank(width);
                    default -> addTile(width);
                }
            }
            addFloor(END);
        }

        private int nextDrop(int width) {
            return random.nextInt(5) == 0 ? 0 : (int) ((random.nextDouble() * 2 - 1) * steepest * width);
        }

        private void addFloor(int width) {
            objects.append(
                    "<object%s x='%d' y='%d' width='%d' height='%d'/>".formatted(kind, x, y, width, nextDepth()));
            x += width;
        }

        private int nextDepth() {
            return 4 + random.nextInt(random.nextInt(4) == 0 ? 600 : 60);
        }

        private void addPolygon(int width, int edges) {
            List<String> points = new ArrayList<>(List.of("0,0"));
            int across = 0;
            int down = 0;
            int lowest = 0;
            for (int i = 0; i < edges; i++) {
                int run = 4 + width / edges;
                across += run;
                down += nextDrop(run);
                lowest = Math.max(lowest, down);
                points.add(across + "," + down);
            }
            int base = lowest + (edges == 1 && down != 0 && random.nextBoolean() ? 0 : nextDepth());
            points.add(across + "," + base + " 0," + base);
            objects.append("<object%s x='%d' y='%d'><polygon points='%s'/></object>"
                    .formatted(kind, x, y, String.join(" ", points)));
            x += across;
            y += down;
        }

        /** Adds a rectangle that is turned about its top-left corner, too little for its ends to jut out. */
        private void addPlank(int width) {
            int drop = nextDrop(width) / 3;
            objects.append("<object%s x='%d' y='%d' width='%s' height='3' rotation='%s'/>"
                    .formatted(kind, x, y, Math.hypot(width, drop), Math.toDegrees(Math.atan2(drop, width))));
            x += width;
            y += drop;
        }

        /** Adds the tile whose shape slopes up from a third of its height, stretched and perhaps mirrored. */
        private void addTile(int width) {
            int rise = 1 + Math.abs(nextDrop(width)) / 2;
            boolean mirrored = random.nextBoolean();
            int top = mirrored ? y : y - 2 * rise;
            objects.append("<object gid='%d' x='%d' y='%d' width='%d' height='%d'/>"
                    .formatted(mirrored ? 0x8000_0001L : 1, x, top + 3 * rise, width, 3 * rise));
            x += width;
            y += mirrored ? 2 * rise : -2 * rise;
        }

        World load() {
            String slope = "<polygon points='0,%s 16,0 16,16 0,16'/>".formatted(32 / 3.0);
            World world = new World();
            String tiles =
                    MapFiles.tileset("<tile id='0'><objectgroup><object>" + slope + "</object></objectgroup></tile>");
            files.map(1, 1, tiles + "<objectgroup name='Ground'>" + objects + "</objectgroup>")
                    .layer("Ground")
                    .addSolids(world);
            return world;
        }

        Body standAtEnd(World world, int way, float width, float height) {
            return world.add(Body.dynamic(way > 0 ? left : x - width, (way > 0 ? leftY : y) - height, width, height));
        }

        boolean isShortOfEnd(Body body, int way) {
            return way > 0 ? body.x() < x - END / 2 : body.right() > left + END / 2;
        }
    }
}
