package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.big.game.Settlement;
import dev.tickwork.benchmarks.broadphase.BroadPhaseBenchmark;
import dev.tickwork.benchmarks.crowd.CrowdBenchmark;
import dev.tickwork.benchmarks.ecs.EcsChurnBenchmark;
import dev.tickwork.benchmarks.ecs.EcsIterateBenchmark;
import dev.tickwork.benchmarks.horde.HordeBenchmark;
import dev.tickwork.benchmarks.maps.MapDrawBenchmark;
import dev.tickwork.benchmarks.maps.MapLoadBenchmark;
import dev.tickwork.benchmarks.movers.CrowdsBenchmark;
import dev.tickwork.benchmarks.movers.MoversBenchmark;
import dev.tickwork.benchmarks.pools.PoolsBenchmark;
import dev.tickwork.benchmarks.rigid.PyramidBenchmark;
import dev.tickwork.benchmarks.rigid.TumblerBenchmark;
import dev.tickwork.benchmarks.seek.SeekBenchmark;
import dev.tickwork.benchmarks.snapshot.SnapshotBenchmark;
import dev.tickwork.benchmarks.sprites.SpritesBenchmark;
import java.util.ArrayList;
import java.util.List;

/** Every name that {@code benchmarks/run} takes. */
final class Suites {
    static final Race POOLS =
            new Race("pools", "free 1,000 of 10,000 objects, acquire 1,000, move all", new PoolsBenchmark());
    static final Race BROAD_PHASE =
            new Race("broadphase", "move 10,000 boxes and find the overlapping pairs", new BroadPhaseBenchmark());
    static final Race MOVERS = new Race("movers", "step 2,000 boxes that bounce around a maze", new MoversBenchmark());
    static final Race ECS_ITERATE =
            new Race("ecs-iterate", "add velocity to position for 100,000 entities", new EcsIterateBenchmark());
    static final Race ECS_CHURN = new Race(
            "ecs-churn", "add, query and remove a component on 10,000 of 100,000 entities", new EcsChurnBenchmark());
    static final Race SNAPSHOT =
            new Race("snapshot", "save and restore 10,000 linked objects", new SnapshotBenchmark());
    static final Race SPRITES = new Race(
            "sprites",
            "submit 50,000 rotated, tinted sprites from 8 textures",
            new SpritesBenchmark(),
            WholeFrames::report);

    static final Race CROWD =
            new Race("crowd", "step 10,000 circles that chase a point and keep apart", new CrowdBenchmark());

    static final List<Race> RIGID = List.of(
            new Race("pyramid", "step 820 stacked rigid boxes", new PyramidBenchmark()),
            new Race("tumbler", "step 2,000 rigid bodies in a turning drum", new TumblerBenchmark()));

    /** The contests with peers, which a run with no name charts. */
    static final List<Race> RACES =
            List.of(CROWD, POOLS, BROAD_PHASE, MOVERS, ECS_ITERATE, ECS_CHURN, SNAPSHOT, SPRITES);

    // Peers that are far behind on the usual scene are left out, to keep the run under five minutes.
    static final Awkward AWKWARD = new Awkward(List.of(
            new Awkward.Case(BROAD_PHASE, "clump", 1_000, List.of("dyn4j", "jbox2d")),
            new Awkward.Case(BROAD_PHASE, "sizes", 10_000, List.of("dyn4j", "jbox2d")),
            new Awkward.Case(BROAD_PHASE, "wide", 10_000, List.of("dyn4j", "jbox2d")),
            new Awkward.Case(BROAD_PHASE, "resting", 10_000, List.of("dyn4j", "jbox2d")),
            new Awkward.Case(MOVERS, "resting", 2_000, List.of("box2d", "jbox2d")),
            new Awkward.Case(ECS_ITERATE, "churned", 100_000, List.of("artemis", "dominion")),
            new Awkward.Case(ECS_CHURN, "churned", 100_000, List.of("artemis")),
            new Awkward.Case(SNAPSHOT, "rewired", 10_000, List.of("fory"))));

    private Suites() {}

    static List<Suite> all() {
        List<Suite> all = new ArrayList<>(RACES);
        all.add(new Growth(RACES));
        all.add(AWKWARD);
        all.add(new RollbackSearch());
        all.add(new BigState());
        all.add(new BigRecording(Settlement.USUAL_PEOPLE, 1200));
        all.addAll(RIGID);
        all.add(new RigidGrowth(RIGID));
        all.add(new RigidRollback());
        all.add(new Samples());
        all.add(new Latency("latency", List.of(0, 50, 100, 200), List.of(0, 30)));
        all.add(new Latency("latency-100", List.of(100), List.of(0)));
        all.add(new Capacity());
        all.add(new HubCapacity());
        all.add(new LossyLan());
        // A JMH class with no peers needs only a line here.
        all.add(new Solo(
                "crowds", "step 2,000 bodies that block each other, in awkward scenes", CrowdsBenchmark.class));
        all.add(new Solo("horde", "restore and redo 8 ticks at the horde sample's peak", HordeBenchmark.class));
        all.add(new Solo("seek", "go to a random tick in an hour of Breakout", SeekBenchmark.class));
        all.add(new Solo("map-load", "load a large Tiled map", MapLoadBenchmark.class));
        all.add(new Solo("map-draw", "draw a frame of a small and a large Tiled map", MapDrawBenchmark.class));
        return all;
    }
}
