package dev.tickwork.samples.horde;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Simulation;
import dev.tickwork.math.Rng;
import dev.tickwork.physics.FlowField;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.samples.horde.Horde.Buy;
import dev.tickwork.samples.horde.Horde.Pick;
import dev.tickwork.samples.horde.Horde.Say;
import dev.tickwork.samples.horde.Horde.Start;
import java.util.List;
import org.junit.jupiter.api.Test;

class RulesTest {
    @Test
    void theNightWaitsForALonePlayersCard() {
        Stage stage = new Stage(1);
        stage.openChest();
        int clock = stage.night.clock;
        stage.game.step(2 * Choices.PATIENCE);
        assertThat(stage.night.clock).isEqualTo(clock);

        Card card = stage.hero(0).choices.offer.get(1);
        int level = stage.hero(0).kit.level(card);
        stage.game
                .pilot(0)
                .send(new Pick(3))
                .send(new Pick(-1))
                .send(new Pick(1))
                .send(new Pick(1));
        stage.game.step(4);
        assertThat(stage.hero(0).kit.level(card)).isEqualTo(level + 1);
        assertThat(Stage.cardsTaken(stage.hero(0))).isEqualTo(1);
        assertThat(stage.night.clock).isEqualTo(clock + 2);
    }

    @Test
    void aSlowChooserIsShelteredAndHoldsNobodyUp() {
        Stage stage = new Stage(2);
        stage.openChest();
        int clock = stage.night.clock;
        stage.game.pilot(0).send(new Pick(0));
        Hero slow = stage.hero(1);
        stage.night.threats.mark(slow.at.x(), slow.at.y(), 4, 50);
        stage.game.step(100);
        assertThat(stage.night.clock).isEqualTo(clock + 100);
        assertThat(slow.health).isEqualTo(slow.maxHealth());
        assertThat(Stage.cardsTaken(slow)).isZero();

        for (int i = 0; i < 2 * Choices.PATIENCE && slow.choices.waited > 0; i++) {
            stage.game.pilot(0).send(new Pick(0));
            stage.game.step();
        }
        assertThat(Stage.cardsTaken(slow)).isEqualTo(1);
    }

    @Test
    void aLatecomerCatchesUpAndALeaverIsGone() {
        Stage stage = new Stage(1);
        stage.night.party.level = 9;
        stage.game.pilot(2);
        stage.game.autoplay(130);
        assertThat(Stage.cardsTaken(stage.hero(2))).isEqualTo(8);

        stage.game.input(0).setPresent(false);
        stage.game.autoplay(60);
        assertThat(stage.night.party.heroes).extracting(hero -> hero.seat).containsExactly(2);
        assertThat(stage.night.foes.crowd.size()).isEqualTo(stage.night.foeCount() + 1);
    }

    @Test
    void aFriendWhoStandsByRaisesTheFallen() {
        Stage stage = new Stage(2);
        stage.hero(1).health = 0;
        stage.game.step(Hero.REVIVE_TICKS - 1);
        assertThat(stage.hero(1).isDown()).isTrue();
        stage.game.step();
        assertThat(stage.hero(1).health).isEqualTo(50);
    }

    @Test
    void aLostNightPaysEmbersAndUnlocksAKeeper() {
        Stage stage = new Stage(1);
        stage.night.clock = 200 * Horde.SECOND;
        stage.hero(0).health = 0;
        stage.game.step(3 * Horde.SECOND);

        assertThat(stage.game.sceneName()).isEqualTo("GameOver");
        Progress progress = stage.game.profile(0, Progress.class);
        assertThat(progress.embers()).isEqualTo(51);
        assertThat(Keeper.TABLE.rows())
                .filteredOn(keeper -> keeper.isUnlocked(progress))
                .extracting(Keeper::id)
                .containsExactly("wick", "bram", "luma");
    }

    @Test
    void onlyWhatWasEarnedCanBeBoughtOrPlayed() {
        Simulation game = Horde.game().simulate(1);
        game.pilot(0)
                .introduce("Ann", new Progress(100, 0, 0, List.of()))
                .send(new Buy(Blessing.VIGOR))
                .send(new Buy(Blessing.VIGOR))
                .send(new Start(true))
                .send(new Pick(4))
                .send(new Pick(1));
        game.step(6);

        assertThat(game.profile(0, Progress.class)).isEqualTo(new Progress(60, 0, 0, List.of(Blessing.VIGOR)));
        assertThat(game.scene(Night.class).isBloodMoon).isFalse();
        assertThat(game.scene(Night.class).party.heroes.get(0).health)
                .as("Bram's, with a blessing")
                .isEqualTo(150);
    }

    @Test
    void twoFullWeaponsFuseAndFreeASlot() {
        for (Weapon fusion :
                Weapon.TABLE.rows().stream().filter(Weapon::isFusion).toList()) {
            Kit kit = new Kit();
            Weapon first = Weapon.TABLE.get(fusion.first());
            for (int level = 0; level < Kit.FUSING_LEVEL; level++) {
                assertThat(kit.canTake(fusion)).isFalse();
                kit.take(first);
                kit.take(first.partner());
            }
            Offer offer = new Offer();
            offer.deal(kit, new Rng(1));
            assertThat(offer.get(0)).isEqualTo(fusion);
            kit.take(fusion);
            assertThat(kit.slots).extracting(slot -> slot.weapon).containsExactly(fusion, null, null, null);
            assertThat(kit.canTake(first)).isFalse();
        }
    }

    @Test
    void chatDropsWhatWouldCoverTheScreen() {
        Stage stage = new Stage(2);
        stage.game.pilot(1).send(new Say("x".repeat(61))).send(new Say("a\nb")).send(new Say("¡Aquí!"));
        stage.game.step(3);
        assertThat(stage.night.chat.lines).extracting(Chat.Line::text).containsExactly("¡Aquí!");
    }

    @Test
    void everyOpenCellOfAnyArenaCanBeReached() {
        for (int seed = 0; seed < 20; seed++) {
            TileGrid walls = new Arena(new Rng(seed)).walls;
            FlowField ways = new FlowField(walls).addGoal(Arena.WIDTH / 2, Arena.HEIGHT / 2);
            int cutOff = 0;
            for (int row = 0; row < Arena.ROWS; row++) {
                for (int column = 0; column < Arena.COLUMNS; column++) {
                    if (walls.isOpen(column, row) && !ways.reaches(walls.cellX(column) + 8, walls.cellY(row) + 8))
                        cutOff++;
                }
            }
            assertThat(cutOff).as("seed %d", seed).isZero();
        }
    }
}
