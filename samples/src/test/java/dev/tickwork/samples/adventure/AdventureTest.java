package dev.tickwork.samples.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Music;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.ecs.Entities;
import dev.tickwork.input.Key;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.samples.adventure.Adventure.Action;
import dev.tickwork.samples.adventure.Components.Bramble;
import dev.tickwork.samples.adventure.Components.Chime;
import dev.tickwork.samples.adventure.Components.Gate;
import dev.tickwork.samples.adventure.Components.Pickup;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdventureTest {
    private static final TileMap WOOD = TileMap.of("adventure/maps/wood.tmx");
    private static final TileMap CAVE = TileMap.of("adventure/maps/cave.tmx");

    private Simulation game = Adventure.game().simulate(1);

    /** Starts on a map of the quest, with some flags set. */
    private void begin(TileMap map, String... flags) {
        Quest quest = new Quest(Adventure.HARBOUR);
        for (String flag : flags) quest.flags.set(flag);
        Tickwork skipping = Tickwork.game("Adventure", () -> new Area(map, "", quest))
                .size(320, 180)
                .seats(4);
        game = skipping.bind(Action.USE, Key.SPACE).simulate(1);
        game.step();
    }

    private Area area() {
        return game.scene(Area.class);
    }

    private List<Long> all(Class<?> type) {
        Entities entities = area().entities;
        return LongStream.iterate(entities.first(type), e -> e != Entities.NONE, e -> entities.next(type, e))
                .boxed()
                .toList();
    }

    private long named(String name) {
        return all(MapObject.class).stream()
                .filter(e -> area().entities.get(e, MapObject.class).name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Hero hero() {
        return area().entities.get(area().entities.first(Hero.class), Hero.class);
    }

    private void standBelow(long entity) {
        Body body = area().body(entity);
        hero().body().teleport(body.centerX() - 5, body.bottom() + 3);
        hero().walker.setFacing(Direction.UP);
    }

    private void press(int seat, Action action) {
        game.pilot(seat).hold(action);
        game.step();
        game.pilot(seat).release(action);
        game.step(17);
    }

    private void banishCreatures() {
        for (long creature : all(Creature.class)) {
            area().world.remove(area().body(creature));
            area().entities.destroy(creature);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "3, 4"})
    void autopilotMeetsEveryGoalInTurnAndStaysOnTheLastScreen(long seed, int players) {
        game = Adventure.game().simulate(seed);
        for (int seat = 0; seat < players; seat++) game.pilot(seat);
        List<String> scenes = new ArrayList<>(List.of("Menu"));
        Set<Quest.Goal> goals = new LinkedHashSet<>();
        while (game.tick() < 10_000) {
            game.autoplay(1);
            if (!game.sceneName().equals(scenes.get(scenes.size() - 1))) scenes.add(game.sceneName());
            if (game.scene(Object.class) instanceof Area area) {
                goals.add(area.goal);
                assertThat(area.entities.count(Hero.class)).isEqualTo(players);
            }
        }
        assertThat(scenes).containsExactly("Menu", "Harbour", "Wood", "Cave", "Harbour", "Won");
        assertThat(goals).containsExactly(Quest.Goal.values());
    }

    @Test
    void twoPlayersPassTheSyncTestThroughTalkAMapChangeAndAFight() {
        game.pilot(1);
        while (!(game.scene(Object.class) instanceof Area area && area.talk.isOpen())) game.autoplay(1);
        game.withSyncTest().autoplay(30);
        game = game.copy();
        while (area().leaving == 0) game.autoplay(1);
        game.withSyncTest().autoplay(220);
        assertThat(game.sceneName()).isEqualTo("Wood");
        assertThat(all(Bramble.class))
                .hasSizeLessThan(WOOD.objectsOfClass("Bramble").size());
    }

    @Test
    void bramblesBarTheWoodToAnyoneWithoutTheBoathook() {
        begin(WOOD);
        int brambles = all(Bramble.class).size();
        game.pilot(0).hold(Action.UP);
        for (Action side : List.of(Action.LEFT, Action.RIGHT)) {
            game.pilot(0).hold(side);
            for (int i = 0; i < 10; i++) press(0, Action.USE);
            game.pilot(0).release(side);
            assertThat(hero().body().y()).isGreaterThan(34 * 16f);
        }
        assertThat(all(Bramble.class)).hasSize(brambles);
    }

    @Test
    void aGateHoldsUntilItsFlagIsSet() {
        begin(WOOD, Quest.BOATHOOK);
        banishCreatures();
        standBelow(area().entities.first(Gate.class));
        game.pilot(0).hold(Action.UP);
        game.step(90);
        assertThat(game.sceneName()).isEqualTo("Wood");
        area().quest.flags.set("key");
        game.step(60);
        assertThat(game.sceneName()).isEqualTo("Cave");
        assertThat(area().quest.has(Quest.BOATHOOK)).isTrue();
        assertThat(area().needs)
                .contains(CAVE, Art.BAT)
                .doesNotContain(WOOD, Art.BRAMBLE, Music.of("adventure/sound/wood.ogg"));
    }

    @Test
    void aWrongChimeStartsTheSongAgainAndTheRightOrderOpensTheGate() {
        begin(CAVE, Quest.BOATHOOK, "key");
        banishCreatures();
        List<Integer> rung = new ArrayList<>();
        for (int note : new int[] {0, 1, 3, 0, 1, 1, 2, 3}) {
            assertThat(all(Gate.class)).hasSize(1);
            for (long chime : all(Chime.class)) {
                if (area().entities.get(chime, Chime.class).order() == note) standBelow(chime);
            }
            press(0, Action.USE);
            rung.add(area().chimesRung);
        }
        assertThat(rung).containsExactly(1, 2, 0, 1, 2, 2, 3, 4);
        assertThat(all(Gate.class)).isEmpty();
        assertThat(area().goal).isEqualTo(Quest.Goal.COAX);
    }

    @Test
    void standingAmongSlimesEndsTheGameAndTryingAgainKeepsTheQuest() {
        begin(WOOD, Quest.BOATHOOK, "cap1");
        standBelow(area().entities.first(Creature.class));
        for (int i = 0; i < 5000 && game.sceneName().equals("Wood"); i++) game.step();
        assertThat(game.sceneName()).isEqualTo("GameOver");
        game.step(60);
        press(0, Action.USE);
        assertThat(game.sceneName()).isEqualTo("Wood");
        assertThat(area().quest.hearts).isEqualTo(4);
        assertThat(all(Pickup.class)).hasSize(2);
    }

    @Test
    void theBakersBunIsAnExtraHeartAndOnePressTooManyDoesNotStartHerAgain() {
        begin(Adventure.HARBOUR);
        area().quest.hearts = 1;
        standBelow(named("baker"));
        press(0, Action.USE);
        while (area().talk.isOpen()) game.autoplay(1);
        game.pilot(0).release(Action.USE);
        game.step();
        press(0, Action.USE);
        assertThat(area().quest.hearts).isEqualTo(5);
        assertThat(area().talk.isOpen()).isFalse();
    }

    @Test
    void aFriendJoinsBesideThePartyAndTakesOverTheTalkOfOneWhoLeaves() {
        begin(Adventure.HARBOUR);
        standBelow(named("keeper"));
        press(0, Action.USE);
        game.pilot(2);
        game.step();
        assertThat(area().distance(
                                all(Hero.class).get(1),
                                hero().body().centerX(),
                                hero().body().centerY()))
                .isLessThan(15);
        game.input(0).setPresent(false);
        for (int i = 0; i < 2000 && area().talk.isOpen(); i++) game.autoplay(1);
        assertThat(hero().seat).isEqualTo(2);
        assertThat(area().quest.has(Quest.BOATHOOK)).isTrue();
    }

    @Test
    void replaysFingerprintEveryMapAndSheetThoughOnlyTheTitlesAreLoaded() {
        assertThat(Fingerprints.ofAssets(game)).containsKeys(WOOD.name(), CAVE.name(), "adventure/talk/wick.csv");
    }
}
