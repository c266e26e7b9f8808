package dev.tickwork.samples.horde;

import java.util.ArrayList;
import java.util.List;

/** A player's profile: what they keep from night to night. A blessing is listed once for each rank. */
record Progress(int embers, int bestSeconds, int wins, List<Blessing> blessings) {
    static final Progress NONE = new Progress(0, 0, 0, List.of());

    int rank(Blessing blessing) {
        int rank = 0;
        for (int i = 0; i < blessings.size(); i++) rank += blessings.get(i) == blessing ? 1 : 0;
        // A player can edit their own file.
        return Math.min(rank, blessing.maxRank);
    }

    boolean canBuy(Blessing blessing) {
        return rank(blessing) < blessing.maxRank && embers >= blessing.priceAfter(rank(blessing));
    }

    Progress buy(Blessing blessing) {
        List<Blessing> more = new ArrayList<>(blessings);
        more.add(blessing);
        return new Progress(embers - blessing.priceAfter(rank(blessing)), bestSeconds, wins, List.copyOf(more));
    }

    Progress earn(int moreEmbers, int seconds, boolean won) {
        return new Progress(embers + moreEmbers, Math.max(bestSeconds, seconds), wins + (won ? 1 : 0), blessings);
    }
}
