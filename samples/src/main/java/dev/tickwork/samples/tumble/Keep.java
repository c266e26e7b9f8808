package dev.tickwork.samples.tumble;

import dev.tickwork.math.Rng;

/** The first level shows stacking and breaking: nothing here is held by anything but its weight. */
final class Keep {
    private static final float FLOOR = 320;

    private Keep() {}

    static Site build(Rng random) {
        Site site = new Site(new Ground(-200, 276, 176, 276, 196, 284, 222, 312, 240, FLOOR, 840, FLOOR));

        float x = 280 + random.nextInt(12);
        site.knight(x, FLOOR);
        float floor = site.storey(Kind.POST, x, FLOOR);
        site.stand(Kind.CRATE, x, floor);
        site.knight(x, site.storey(Kind.PANE, x, floor));

        site.pyramid(Kind.BRICK, 4, 366, FLOOR);
        site.knight(424, FLOOR);

        x = 482 + random.nextInt(8);
        site.stand(Kind.KEG, x, FLOOR);
        floor = site.storey(Kind.PILLAR, x, FLOOR);
        site.knight(x, floor);
        floor = site.storey(Kind.PILLAR, x, floor);
        site.stand(Kind.CRATE, x, floor);
        floor = site.storey(Kind.POST, x, floor);
        site.knight(x, floor);
        site.stand(Kind.ROOF, x, site.storey(Kind.PANE, x, floor));

        site.knight(594, site.pyramid(Kind.CRATE, 4, 594, FLOOR));
        return site;
    }
}
