package dev.tickwork.samples.tumble;

import dev.tickwork.math.Rng;
import dev.tickwork.rigid.Joint;
import dev.tickwork.rigid.RigidBody;

/** The second level shows joints: a bridge that snaps, a swing, and a wrecking ball that only a rope holds back. */
final class Gorge {
    private static final float FLOOR = 286;
    private static final float BEAM = 62; // Where the backdrop shows it.
    private static final float BRIDGE_STRENGTH = 8e6f;
    private static final float SAG = 20;
    private static final float[] LAND = {
        -200, 276, 176, 276, 200, FLOOR, 222, FLOOR, 228, 330, 246, 480, 412, 480, 430, 330, 436, FLOOR, 840, FLOOR
    };

    private Gorge() {}

    static Site build(Rng random) {
        Site site = new Site(new Ground(LAND));
        bridge(site, 224, 434);
        swing(site, 256 + random.nextInt(10), 154);
        wreckingBall(site, 520, 392, 146);

        float x = 584 + random.nextInt(8);
        site.knight(x, FLOOR);
        float floor = site.storey(Kind.PILLAR, x, FLOOR);
        site.knight(x, floor);
        floor = site.storey(Kind.PILLAR, x, floor);
        site.knight(x, floor);
        site.stand(Kind.ROOF, x, site.storey(Kind.POST, x, floor));
        site.pyramid(Kind.BRICK, 4, 490, FLOOR);
        return site;
    }

    private static void bridge(Site site, float left, float right) {
        float y = FLOOR - 4;
        for (Joint hinge : site.chain(Kind.SLAT, site.hook(left, y), site.hook(right, y), right, y, SAG)) {
            hinge.setBreakForce(BRIDGE_STRENGTH);
        }
        site.knight(left + 74, y + SAG - 5);
        site.stand(Kind.CRATE, left + 105, y + SAG - 3);
        site.knight(right - 74, y + SAG - 5);
    }

    private static void swing(Site site, float x, float y) {
        RigidBody seat = site.add(Kind.PLANK, x, y).body.setVelocity(50, 0).setFriction(0.9f);
        site.chain(Kind.CORD, site.hook(x - 28, BEAM), seat, x - 28, y);
        site.chain(Kind.CORD, site.hook(x + 28, BEAM), seat, x + 28, y);
        site.knight(x, y - 3).torso.body.setVelocity(50, 0);
    }

    private static void wreckingBall(Site site, float pivotX, float x, float y) {
        RigidBody ball = site.add(Kind.WRECKER, x, y).body;
        site.chain(Kind.LINK, site.hook(pivotX, BEAM), ball, x + 13, y - 9);
        site.weakSpot = site.chain(Kind.CORD, site.hook(x - 66, BEAM), ball, x - 10, y - 12)
                .get(4)
                .second();
    }
}
