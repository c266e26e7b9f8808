package dev.tickwork.samples.horde;

import java.util.List;

/** A card that makes a hero better at everything. */
enum Charm implements Card {
    MIGHT("might", 0.15f),
    HASTE("haste", 0.1f),
    REACH("reach", 0.1f),
    BOOTS("boots", 0.08f),
    HEART("heart", 0.2f),
    MAGNET("magnet", 0.4f),
    /** Only heals. It fills an offer when nothing else is left. */
    PIE("pie", 0);

    static final List<Charm> LASTING = List.of(MIGHT, HASTE, REACH, BOOTS, HEART, MAGNET);

    private static final int FIRST_ICON = 12;

    /** The share that each level adds. */
    final float gain;

    private final String id;
    private final String about;

    Charm(String id, float gain) {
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
        return FIRST_ICON + ordinal();
    }
}
