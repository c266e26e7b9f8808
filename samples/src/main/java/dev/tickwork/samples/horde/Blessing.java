package dev.tickwork.samples.horde;

import java.util.List;

/** A lasting upgrade, bought at the shrine with the embers of past nights. */
enum Blessing {
    VIGOR("vigor", 5, 40),
    FURY("fury", 5, 60),
    WISDOM("wisdom", 3, 80),
    PHOENIX("phoenix", 1, 400);

    static final List<Blessing> ALL = List.of(values());

    final String label;
    final String about;
    final int maxRank;
    private final int firstPrice;

    Blessing(String label, int maxRank, int firstPrice) {
        this.label = label;
        this.about = label + ".about";
        this.maxRank = maxRank;
        this.firstPrice = firstPrice;
    }

    int priceAfter(int rank) {
        return firstPrice * (rank + 1);
    }
}
