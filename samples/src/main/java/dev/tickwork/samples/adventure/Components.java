package dev.tickwork.samples.adventure;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Tick;
import dev.tickwork.ui.dialogue.Dialogue;

/**
 * The small components. Every entity also has a {@link Body}, which is in the physics world only if it is solid, and
 * those that came from the map have their {@link MapObject}. {@link Hero} and {@link Creature} have files of their own.
 */
final class Components {
    private Components() {}

    /** An Aseprite tag, playing since a tick. */
    static final class Look {
        Aseprite art;
        String tag = "idle";
        long since;
        boolean flipped;

        /** How far above the ground it is drawn, in pixels. */
        float lift;

        Look(Aseprite art) {
            this.art = art;
        }

        void play(String next, Tick tick) {
            if (tag.equals(next)) return;
            tag = next;
            since = tick.number();
        }
    }

    /** Opens a sheet at a line when spoken to. */
    record Talker(Dialogue sheet, String line) {}

    /** Bars the way until a flag is set. */
    record Gate(String flag) {}

    /** One note of the cave's song. */
    record Chime(int order) {}

    /** Leads to the start of the same name on another map. */
    record Exit(TileMap to) {}

    /** Lights the dark, within a radius in pixels. */
    record Glow(int radius, int color) {}

    enum Pickup {
        HEART,
        GLOWCAP
    }

    enum Emitter {
        SMOKE,
        PETALS,
        FIREFLIES
    }

    /** Yields to the boathook. */
    static final class Bramble {}

    /** Takes off when somebody comes near. */
    static final class Gull {}

    /** Trails the party once Wick has agreed to come. */
    static final class Follower {}
}
