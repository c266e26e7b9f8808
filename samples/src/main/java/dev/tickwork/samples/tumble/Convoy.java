package dev.tickwork.samples.tumble;

import dev.tickwork.math.Rng;
import dev.tickwork.rigid.Joint;
import dev.tickwork.rigid.RigidBody;

/** The third level shows vehicles: a cart and a war wagon drive at the catapults, over rough ground. */
final class Convoy {
    private static final float FLOOR = 320;
    private static final float HILL = 284;
    private static final float NAIL_STRENGTH = 5e6f;
    private static final float[] LAND = {
        -200, 276, 170, 276, 200, 290, 240, 308, 268, 312, 288, 308, 306, 317, 320, 313, 336, FLOOR, 560, FLOOR, 567,
        290, 572, HILL, 840, HILL
    };

    private Convoy() {}

    static Site build(Rng random) {
        Site site = new Site(new Ground(LAND));

        float x = 366 + random.nextInt(10);
        Vehicle cart = new Vehicle(site, Kind.CART, 2, x, FLOOR, 8);
        nail(site, Kind.SHIELD, x - 26, cart.deck(), cart.chassis);
        cart.crew.add(site.knight(x + 6, cart.deck()));

        x = 490;
        Vehicle wagon = new Vehicle(site, Kind.WAGON, 4, x, FLOOR, 9);
        float deck = wagon.deck();
        nail(site, Kind.SHIELD, x - 62, deck, wagon.chassis);
        wagon.crew.add(site.knight(x - 38, deck));
        x += 28;
        site.stand(Kind.KEG, x, deck);
        RigidBody floor = wagon.chassis;
        for (int storey = 0; storey < 2; storey++) {
            RigidBody left = nail(site, Kind.POST, x - 25, deck, floor);
            RigidBody right = nail(site, Kind.POST, x + 25, deck, floor);
            deck -= Kind.POST.height;
            floor = site.stand(Kind.PLANK, x, deck).body.setFriction(0.9f);
            site.world.add(Joint.weld(left, floor, x - 25, deck).setBreakForce(NAIL_STRENGTH));
            site.world.add(Joint.weld(right, floor, x + 25, deck).setBreakForce(NAIL_STRENGTH));
            deck -= Kind.PLANK.height;
            wagon.crew.add(site.knight(x, deck));
        }

        site.knight(606, HILL);
        site.knight(606, site.storey(Kind.PILLAR, 606, site.storey(Kind.PILLAR, 606, HILL)));
        return site;
    }

    /** Stands a part on a body, with a weld that a hard blow breaks. */
    private static RigidBody nail(Site site, Kind kind, float x, float floor, RigidBody base) {
        RigidBody body = site.stand(kind, x, floor).body;
        site.world.add(Joint.weld(base, body, x, floor).setBreakForce(NAIL_STRENGTH));
        return body;
    }
}
