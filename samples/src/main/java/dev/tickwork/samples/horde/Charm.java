package dev.tickwork.samples.horde;

import java.util.List;

/** A card that makes a hero better at everything. */
enum Charm implements Card {
    MIGHT("might", 12, 0.15f),
    HASTE("haste", 13, 0.1f),
    REACH("reach", 14, 0.1f),
    BOOTS("boots", 15, 0.08f),
    HEART("heart", 16, 0.2f),
    MAGNET("magnet", 17, 0.4f),
    /** Only heals. It fills an offer when nothing else is left. */
    PIE("pie", 18, 0);

    static final List<Charm> LASTING = List.of(MIGHT, HASTE, REACH, BOOTS, HEART, MAGNET);

    /** The share that each level adds. */
    final float gain;

    private final String id;
    private final String about;
    private final int icon;

    Charm(String id, int icon, float gain) {
        this.icon = icon;
        this.id = id;
        this.about = id + ".about";
        this.gain = gain;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String about() {
        return about;
    }

    @Override
    public int icon() {
        return icon;
    }
}
