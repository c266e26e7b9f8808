package dev.tickwork.samples.adventure;

import dev.tickwork.assets.TileMap;
import dev.tickwork.ui.dialogue.Flags;
import java.util.List;

/** What the party takes from map to map. The dialogue sheets test and set its flags. */
final class Quest {
    static final String BOATHOOK = "boathook";
    static final String CHIMES = "chimes";
    static final String WICK = "wick";
    static final String LIT = "lit";
    static final String FED = "fed";
    static final List<String> GLOWCAPS = List.of("cap1", "cap2", "cap3");

    /** The steps in order. Each leads to the first of its names that a map has: its subject, or else an exit. */
    enum Goal {
        KEEPER("Talk to Keeper Tam at the lighthouse", "keeper", "road", "gate"),
        ASK("Find Madam Burdock in the wood", "toad", "road", "gate"),
        GATHER("Pick three glowcaps", "cap2", "cap1", "cap3", "road", "gate"),
        TRADE("Take the glowcaps to Madam Burdock", "toad", "road", "gate"),
        SING("Find a way through the Singing Cave", "chime", "gate", "road"),
        COAX("Talk Wick into coming home", "wick", "gate", "road"),
        HOME("Bring Wick to the lighthouse", "keeper", "stairs", "road");

        final String text;

        @SuppressWarnings("ImmutableEnumChecker") // List.of makes it immutable.
        final List<String> leads;

        Goal(String text, String... leads) {
            this.text = text;
            this.leads = List.of(leads);
        }
    }

    final Flags flags = new Flags();
    final TileMap firstMap;

    /** The party shares its hearts. */
    int hearts = maxHearts();

    Quest(TileMap firstMap) {
        this.firstMap = firstMap;
        if (firstMap.findObject("keeper") == null) flags.set(BOATHOOK); // There is nobody to lend it.
    }

    boolean has(String flag) {
        return flags.isSet(flag);
    }

    int maxHearts() {
        return has("bun") ? 5 : 4;
    }

    int glowcaps() {
        int picked = 0;
        for (int i = 0; i < GLOWCAPS.size(); i++) {
            if (has(GLOWCAPS.get(i))) picked++;
        }
        return picked;
    }

    Goal goal() {
        if (has(WICK)) return Goal.HOME;
        if (has(CHIMES)) return Goal.COAX;
        if (has("key")) return Goal.SING;
        if (has("met_toad")) return glowcaps() < GLOWCAPS.size() ? Goal.GATHER : Goal.TRADE;
        return has(BOATHOOK) ? Goal.ASK : Goal.KEEPER;
    }
}
