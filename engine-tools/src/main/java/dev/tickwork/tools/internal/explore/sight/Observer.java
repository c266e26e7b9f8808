package dev.tickwork.tools.internal.explore.sight;

import dev.tickwork.core.Effect;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Handle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks at one simulation's states during a job, which is a few runs from the same state. What it reports depends on
 * that job alone, so it does not matter which thread had the job.
 */
public final class Observer {
    /** The ticks between looks. It is a number that scores and speeds seldom are, so that only clocks step by it. */
    public static final int GAP = 11;

    /** Runs are compared at their first look, and again at this tick. No run is shorter. */
    public static final int HORIZON = 5 * GAP;

    private static final long EFFECTS = Keys.mix(0, 0);
    private static final int PLACE_PIXELS = 48;

    private final Walk walk = new Walk();
    private final NanSentinels sentinels = new NanSentinels();
    private final Set<Long> reported = new HashSet<>();
    private final Longs atoms = new Longs();
    private final Longs facts = new Longs();
    private final List<Double> clocks = new ArrayList<>();
    private final List<Position> things = new ArrayList<>();
    private Map<String, Lens> lenses = Map.of();
    private Map<String, List<Tally>> tallies = new LinkedHashMap<>();
    private int job;
    private int run;
    private String firstScene = "";
    private String lastScene = "";
    private int lastTicks;

    public Observer() {}

    public void beginJob(Map<String, Lens> known) {
        lenses = known;
        tallies = new LinkedHashMap<>();
        reported.clear();
        atoms.take();
        job++;
        run = -1;
    }

    /** Returns how the fields of each scene behaved in this job. */
    public Map<String, List<Tally>> tallies() {
        return tallies;
    }

    /** Notes the state that a run starts from. */
    public void beginRun(Simulation simulation) {
        walk.forgetLast();
        firstScene = simulation.sceneName();
        walk.read(simulation.root(), firstScene, false);
        things.clear();
        lastScene = firstScene;
        lastTicks = 0;
        run++;
    }

    /** Notes what the last tick played. A game has a sound or a spark for most of the things that matter in it. */
    public void hear(List<PlayedEffect> effects) {
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i).effect();
            if (effect instanceof Handle || effect instanceof Record) {
                report(Keys.atom(EFFECTS, Walk.symbolOf(effect), false));
            }
        }
    }

    public Look look(Simulation simulation, int ticks, int age, double hint) {
        String scene = simulation.sceneName();
        boolean follows = scene.equals(lastScene);
        boolean isRegular = follows && ticks - lastTicks == GAP;
        walk.read(simulation.root(), scene, false);
        Lens lens = lenses.getOrDefault(scene, Lens.BLANK);
        float[] gauges = new float[lens.gaugeCount()];
        Field avatar = null;
        findClocks();
        things.clear();
        for (Field field : walk.found) {
            if (field.job != job) {
                field.job = job;
                field.use = lens.uses().getOrDefault(field.trait.key(), Lens.Use.UNKNOWN);
                field.tally = null;
            }
            if (field.trait.key() == lens.avatar()) avatar = field;
            if (field.use.gauge() >= 0) gauges[field.use.gauge()] = (float) gaugeOf(field);
            boolean changed = field.digest != field.digestBefore;
            if (changed && follows) count(field, scene, isRegular);
            if (field.downName != null && field.wasThere && isRegular) follow(field, scene, ticks);
            if (ticks == HORIZON && scene.equals(firstScene)) compare(field);
            if (changed && !field.trait.ignored() && field.use.role() != Lens.Role.NOISE) reportValues(field);
            if (field.use.isFact()) addFacts(field);
        }
        lastScene = scene;
        lastTicks = ticks;
        Field down = avatar == null ? null : avatar.down();
        long[] sorted = facts.take();
        Arrays.sort(sorted);
        return new Look(
                ticks,
                scene,
                simulation.scene(Game.class) instanceof Scene top && top.isMenu(),
                age,
                digest(),
                hint,
                down == null ? 0 : lens.avatar(),
                avatar == null ? 0 : (float) avatar.first,
                down == null ? 0 : (float) down.first,
                atoms.take(),
                sorted,
                gauges);
    }

    /** The health that counts is the first seat's, or more players would always look healthier. */
    private static double gaugeOf(Field field) {
        return field.trait.isHealth() ? field.first : field.sum;
    }

    private void findClocks() {
        clocks.clear();
        for (Field field : walk.found) {
            if (field.count == 1 && field.sum - field.sumBefore == GAP && field.sum > HORIZON) clocks.add(field.sum);
        }
    }

    private Tally tallyOf(Field field, String scene) {
        if (field.tally == null) {
            field.tally = new Tally(field.trait, field.trait.isHealth() ? field.firstBefore : field.sumBefore);
            tallies.computeIfAbsent(scene, unused -> new ArrayList<>()).add(field.tally);
        }
        return field.tally;
    }

    private void count(Field field, String scene, boolean isRegular) {
        Tally tally = tallyOf(field, scene);
        tally.isReal |= field.isReal;
        tally.isWhole |= field.isNumber && !field.isReal;
        tally.mostInstances = Math.max(tally.mostInstances, field.count);
        tally.lowest = Math.min(tally.lowest, gaugeOf(field));
        tally.highest = Math.max(tally.highest, gaugeOf(field));
        if (!isRegular) return;
        double change = field.sum - field.sumBefore;
        tally.changes++;
        tally.arrivals += field.wasThere ? 0 : 1;
        tally.rises += change > 0 ? 1 : 0;
        tally.falls += change < 0 ? 1 : 0;
        if (field.isReal || change == 0) return;
        if (change % GAP == 0 || Math.abs(field.first - field.firstBefore) == GAP) tally.timings++;
        for (int i = 0; field.max != field.maxBefore && i < clocks.size(); i++) {
            if (field.max <= clocks.get(i) && field.max >= clocks.get(i) - GAP) {
                tally.stamps++;
                break;
            }
        }
    }

    /** Measures how a place moves, and whether it answers the input at once. */
    private void follow(Field across, String scene, int ticks) {
        Field down = across.down();
        if (down == null) return;
        double moved = StrictMath.hypot(across.first - across.firstBefore, down.first - down.firstBefore);
        if (moved > 0) tallyOf(across, scene).addMove(moved);
        if (moved > 0 || across.digest != across.digestBefore) {
            things.add(new Position((float) across.first, (float) down.first));
        }
        if (ticks != GAP) return;
        Tally tally = tallyOf(across, scene);
        if (run == 0) {
            tally.firstRunsX = across.first;
            tally.firstRunsY = down.first;
        } else if (Math.abs(tally.firstRunsX - across.first) + Math.abs(tally.firstRunsY - down.first) > 0) {
            tally.promptResponses++;
        }
    }

    private void compare(Field field) {
        Tally tally = field.tally;
        if (tally == null) return;
        if (run == 0) tally.firstRunsDigest = field.digest;
        else if (tally.firstRunsDigest == field.digest) tally.indifferences++;
        else tally.responses++;
    }

    private void reportValues(Field field) {
        long key = field.trait.key();
        for (int i = 0; i < field.symbolCount; i++) report(Keys.atom(key, field.symbols[i], false));
        if (!field.isNumber) return;
        boolean minor = field.isReal || field.use.role() == Lens.Role.TIMER;
        report(Keys.atom(key, classOf(field, field.min, minor), minor));
        report(Keys.atom(key, classOf(field, field.max, minor), minor));
        if (field.use.role() == Lens.Role.TIMER) report(Keys.atom(key, field.max > 0 ? 1 : 0, false));
    }

    private static long classOf(Field field, double value, boolean minor) {
        if (field.isReal && field.downName != null) return (long) Math.floor(value / PLACE_PIXELS);
        return minor ? Keys.magnitudeOf(value) : Keys.classOf(value);
    }

    private void report(long atom) {
        if (reported.add(Keys.mix(atom, lastScene.hashCode()))) atoms.add(atom);
    }

    private void addFacts(Field field) {
        long key = field.trait.key();
        for (int i = 0; i < field.symbolCount; i++) facts.add(Keys.atom(key, field.symbols[i], false));
        if (!field.isNumber || field.symbolCount > 0) return;
        if (field.use.role() == Lens.Role.TIMER) {
            facts.add(Keys.atom(key, field.max > 0 ? 1 : 0, false));
        } else {
            facts.add(Keys.atom(key, Keys.classOf(field.max), false));
            if (field.min != field.max) facts.add(Keys.atom(key, Keys.classOf(field.min), false));
        }
    }

    private long digest() {
        long digest = 0;
        for (Field field : walk.found) digest += Keys.mix(field.trait.key(), field.digest);
        return digest;
    }

    /** Returns what {@link Look#digest} would be. */
    public long digestOf(Simulation simulation) {
        walk.read(simulation.root(), simulation.sceneName(), false);
        return digest();
    }

    /** Returns a digest of a state less its clocks and its noise, which is the same when play has gone in a circle. */
    public long gistOf(Simulation simulation, Map<String, Lens> known) {
        walk.read(simulation.root(), simulation.sceneName(), false);
        Lens lens = known.getOrDefault(simulation.sceneName(), Lens.BLANK);
        long gist = 0;
        for (Field field : walk.found) {
            Lens.Role role = lens.uses()
                    .getOrDefault(field.trait.key(), Lens.Use.UNKNOWN)
                    .role();
            if (role == Lens.Role.PLAIN && !field.trait.ignored()) gist += Keys.mix(field.trait.key(), field.digest);
        }
        return gist;
    }

    /** Returns where something was that moved just before the last look, or null if nothing did. */
    public @Nullable Position thing(int choice) {
        return things.isEmpty() ? null : things.get(choice % things.size());
    }

    /** Reads the whole state, for {@link #strayNan}. */
    public void readThoroughly(Simulation simulation) {
        walk.read(simulation.root(), simulation.sceneName(), true);
    }

    /** Returns the path of a NaN in the state that was last read, unless the game put it there on purpose. */
    public @Nullable String strayNan() {
        for (Field field : walk.notNumbers) {
            if (!sentinels.covers(field)) return field.trait.path();
        }
        return null;
    }
}
