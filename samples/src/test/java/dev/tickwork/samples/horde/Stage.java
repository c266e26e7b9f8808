package dev.tickwork.samples.horde;

import dev.tickwork.core.Simulation;
import dev.tickwork.samples.horde.Horde.Action;
import dev.tickwork.samples.horde.Horde.Pick;
import java.util.Objects;

/** A night that has just begun, with every player as the first keeper. */
final class Stage {
    final Simulation game;
    final Night night;

    Stage(int players) {
        game = Horde.game().simulate(1);
        for (int seat = 0; seat < players; seat++) game.pilot(seat);
        game.pilot(0).hold(Action.DASH);
        game.step();
        game.pilot(0).release(Action.DASH);
        for (int seat = 0; seat < players; seat++) game.pilot(seat).send(new Pick(0));
        game.step(20);
        night = game.scene(Night.class);
    }

    Hero hero(int seat) {
        return Objects.requireNonNull(night.party.inSeat(seat));
    }

    /** Drops a chest on a hero, and waits until everyone's cards show. */
    void openChest() {
        night.loot.drop(Loot.Kind.CHEST, hero(0).at.x(), hero(0).at.y());
        game.step(35);
    }

    static int cardsTaken(Hero hero) {
        int levels = Weapon.TABLE.rows().stream().mapToInt(hero.kit::level).sum();
        return levels - 1 + Charm.LASTING.stream().mapToInt(hero.kit::level).sum();
    }
}
