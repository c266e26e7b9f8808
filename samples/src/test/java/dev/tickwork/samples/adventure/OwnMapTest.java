package dev.tickwork.samples.adventure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.memory.Correction;
import dev.tickwork.samples.adventure.Adventure.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --map}. */
class OwnMapTest {
    @TempDir
    Path folder;

    /** Writes a map of 6 by 3 cells whose fifth column is a wall. */
    private Path write(String name, String objects) throws IOException {
        Files.write(folder.resolve("tile.png"), Asset.read("adventure/maps/props/fence.png"));
        return Files.writeString(folder.resolve(name), """
                <map orientation='orthogonal' width='6' height='3' tilewidth='16' tileheight='16'>
                <tileset firstgid='1' name='set' tilewidth='16' tileheight='16'><image source='tile.png'/></tileset>
                <layer name='Walls'><data encoding='csv'>0,0,0,0,1,0, 0,0,0,0,1,0, 0,0,0,0,1,0</data></layer>
                <objectgroup>%s</objectgroup></map>
                """.formatted(objects));
    }

    private static String exitTo(String file) {
        return "<object type='exit' width='16' height='48'><properties><property name='to' type='file' value='" + file
                + "'/></properties></object>";
    }

    private static Simulation play(Path map, Action held) {
        Simulation game = Adventure.game().simulate(1, Map.of("--map", map.toString()));
        game.autoplay(50);
        game.pilot(0).hold(held);
        game.step(120);
        return game;
    }

    @Test
    void aMapForAnotherGameIsWalkedFromItsMiddleToItsWalls() throws IOException {
        Area area = play(
                        write("plain.tmx", "<object type='Sign'/><object type='Exit'/><object type='Dragon'/>"),
                        Action.RIGHT)
                .scene(Area.class);
        assertThat(area.body(area.entities.first(Hero.class)).right()).isEqualTo(64);
        assertThat(area.quest.has(Quest.BOATHOOK)).isTrue();
    }

    @Test
    void aHeroSlidesPastWallsThatJoinAHairApart() throws IOException {
        String walls = "<object type='Start' x='8' y='24'/></objectgroup><objectgroup name='Collision'>"
                + "<object y='32' width='32' height='16'/>"
                + "<object x='32' y='31.98' width='32' height='16'/>";
        Simulation game = play(write("lip.tmx", walls), Action.DOWN);
        game.pilot(0).hold(Action.RIGHT);
        game.step(120);
        Area area = game.scene(Area.class);
        assertThat(area.body(area.entities.first(Hero.class)).right()).isEqualTo(64);
        assertThat(area.world.correctionsMet()).extracting(Correction::name).containsExactly("physics-lips");
    }

    @Test
    void anExitLeadsToAFileBesideTheMapAndArrivingOnOneDoesNotLeadBack() throws IOException {
        Path second = write("second room.tmx", exitTo("first.tmx") + "<object type='Start' x='8' y='24'/>");
        Area area =
                play(write("first.tmx", exitTo("second room.tmx")), Action.LEFT).scene(Area.class);
        assertThat(Path.of(area.map.name())).isEqualTo(second);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <object type='Person'/>                                     | has no property "look"
            <object type='Glowcap'/>                                    | needs a name
            <object type='Gate'><properties><property name='opens' value='key'/></properties></object> | must be a rectangle
            <object type='Chime'><properties><property name='order' value='7'/></properties></object>  | from 0 to 3, not 7
            """)
    void aFaultInAnyLinkedMapIsRefusedBeforePlayWithItsFileAndLine(String object, String cause) throws IOException {
        write("far.tmx", object);
        Path near = write("near.tmx", exitTo("far.tmx"));
        assertThatThrownBy(() -> play(near, Action.LEFT))
                .isInstanceOf(TickworkException.class)
                .hasMessageContainingAll("far.tmx:4", cause);
    }

    @Test
    void theQuestThatIsNotSurveyedAtTheStartListsWhatASurveyFinds() {
        assertThat(new Menu(Adventure.HARBOUR).story)
                .map(Asset::name)
                .isEqualTo(Story.survey(Adventure.HARBOUR).stream()
                        .map(Asset::name)
                        .toList());
    }

    @Test
    void aMapThatIsAllWallIsRefused() throws IOException {
        Path map = write("full.tmx", "");
        Files.writeString(map, Files.readString(map).replace("0,", "1,").replace("0</data>", "1</data>"));
        assertThatThrownBy(() -> play(map, Action.LEFT)).hasMessageContainingAll("full.tmx", "no room to stand");
    }
}
