package dev.tickwork.samples.horde;

/** Something that a level-up offers. Its id and its description are keys in {@code texts.csv}. */
sealed interface Card permits Weapon, Charm {
    String id();

    String about();

    /** Returns its place in {@link Art#ICONS}. */
    int icon();
}
