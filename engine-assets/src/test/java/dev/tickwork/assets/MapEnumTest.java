package dev.tickwork.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

class MapEnumTest {
    private enum Element {
        FIRE,
        ICE,
        ACID_RAIN
    }

    private enum Reordered {
        ACID_RAIN,
        FIRE,
        ICE
    }

    private enum Renamed {
        HOT,
        COLD,
        SOUR
    }

    private enum Sets {
        NONE,
        FIRE,
        ICE,
        BOTH
    }

    private static final String PROJECT = """
            {"propertyTypes": [
             {"name": "Flags", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["Fire", "Ice", "Acid rain"]},
             {"name": "Plain", "type": "enum", "storageType": "int", "valuesAsFlags": false, "values": ["Fire", "Ice", "Acid rain"]},
             {"name": "Digits", "type": "enum", "storageType": "string", "values": ["2", "4", "8"]},
             {"name": "Hit", "type": "class", "members": [
              {"name": "kind", "type": "int", "propertyType": "Flags", "value": 0}, {"name": "count", "type": "int", "value": 0}]},
             {"name": "Trap", "type": "class", "members": [{"name": "hit", "type": "class", "propertyType": "Hit", "value": {}}]}]}
            """;
    private static final String NESTED = """
            {"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [], "properties": [
             {"name": "own", "type": "int", "propertytype": "Flags", "value": 2},
             {"name": "trap", "type": "class", "propertytype": "Trap", "value": {"hit": {"kind": 2, "count": 2}}}]}
            """;

    private final MapFiles files;
    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private final Logger logger = (Logger) LoggerFactory.getLogger("dev.tickwork");

    MapEnumTest(@TempDir Path folder) {
        files = new MapFiles(folder);
        log.start();
        logger.addAppender(log);
    }

    @AfterEach
    void stopListening() {
        logger.detachAppender(log);
    }

    private List<String> logged() {
        return log.list.stream().map(ILoggingEvent::getFormattedMessage).toList();
    }

    private static String xml(String type, Object value) {
        return "<properties><property name='p' type='" + (value instanceof String ? "string" : "int")
                + "' propertytype='" + type + "' value='" + value + "'/></properties>";
    }

    private MapProperty property(String type, Object value) {
        return files.map(1, 1, xml(type, value)).properties().get("p");
    }

    private static List<Element> flagsOf(MapProperty property) {
        return Stream.of(Element.values()).filter(property::hasFlag).toList();
    }

    @Test
    void aNumberMeansWhatTheProjectSays() {
        files.write("game.tiled-project", PROJECT);
        for (int position = 0; position < Element.values().length; position++) {
            Element element = Element.values()[position];
            for (MapProperty value : List.of(property("Flags", 1 << position), property("Plain", position))) {
                assertThat(value.asEnum(Element.class)).isEqualTo(element);
                assertThat(value.asEnum(Reordered.class).name()).isEqualTo(element.name());
                assertThat(value.asEnum(Renamed.class)).isEqualTo(Renamed.values()[position]);
                assertThat(flagsOf(value)).containsExactly(element);
            }
        }
        assertThat(property("Digits", "2").asEnum(Renamed.class)).isEqualTo(Renamed.HOT);
        assertThat(property("Flags", 2).asInt()).isEqualTo(2);
        assertThat(logged()).isEmpty();
    }

    @Test
    void severalFlagsOrNoneAreNotOneConstant() {
        files.write("game.tiled-project", PROJECT);
        assertThat(flagsOf(property("Flags", 5))).containsExactly(Element.FIRE, Element.ACID_RAIN);
        assertThat(flagsOf(property("Flags", 0))).isEmpty();
        assertThatThrownBy(() -> property("Flags", 3).asEnum(Element.class))
                .hasMessageEndingWith(
                        ":2: property \"p\" must be one of [FIRE, ICE, ACID_RAIN], not 3, which means \"Fire\" and \"Ice\"");
        assertThatThrownBy(() -> property("Flags", 0).asEnum(Element.class)).hasMessageEndingWith("means no flags");
        assertThatThrownBy(() -> property("Flags", 8).asEnum(Element.class)).hasMessageContaining("project's enum");
        assertThatThrownBy(() -> property("Flags", 4).asEnum(Sets.class)).hasMessageEndingWith("means \"Acid rain\"");
    }

    @Test
    void anEnumWithAConstantForEachSetOfFlagsReadsByNumber() {
        files.write("game.tiled-project", PROJECT);
        assertThat(Stream.of(0, 1, 2, 3).map(number -> property("Flags", number).asEnum(Sets.class)))
                .containsExactly(Sets.values());
    }

    @Test
    void aTypesAccentsMayBeComposedOrNot() {
        files.write("game.tiled-project", PROJECT.replace("\"Flags\"", "\"E\u0301tat\""));
        assertThat(property("État", 2).asEnum(Element.class)).isEqualTo(Element.ICE);
        assertThat(property("E\u0301tat", 2).asEnum(Element.class)).isEqualTo(Element.ICE);
    }

    @Test
    void namesNeedNoProject() {
        assertThat(property("Flags", "Ice").asEnum(Element.class)).isEqualTo(Element.ICE);
        assertThat(flagsOf(property("Flags", "Fire,Acid rain"))).containsExactly(Element.FIRE, Element.ACID_RAIN);
        assertThat(flagsOf(property("Flags", ""))).isEmpty();
        assertThatThrownBy(() -> property("Flags", "Fire,Ice").asEnum(Element.class))
                .hasMessageContaining("Fire,Ice");
        assertThat(property("", 2).asEnum(Element.class)).isEqualTo(Element.ACID_RAIN);
        assertThat(logged()).isEmpty();
    }

    @Test
    void theProjectReachesNestedMembersFromAFolderAbove() {
        files.write("game.tiled-project", PROJECT);
        MapProperties all = TileMap.of(files.write("maps/one/a.tmj", NESTED)).properties();
        MapProperties hit = all.get("trap").asClass().get("hit").asClass();
        assertThat(all.getEnum("own", Element.FIRE)).isEqualTo(Element.ICE);
        assertThat(hit.getEnum("kind", Element.FIRE)).isEqualTo(Element.ICE);
        assertThat(hit.getEnum("count", Element.FIRE)).isEqualTo(Element.ACID_RAIN);
        assertThat(logged()).isEmpty();
    }

    @Test
    void templatesTilesetsAndXmlClassesUseTheMapsProject() {
        files.write("game.tiled-project", PROJECT);
        files.write("set.tsx", MapFiles.tileset("<tile id='0'>" + xml("Flags", 4) + "</tile>"));
        files.write("trap.tx", "<template><object>" + xml("Flags", 2) + "</object></template>");
        TileMap map = files.map(
                1,
                1,
                "<properties><property name='hit' type='class' propertytype='Hit'>" + xml("Flags", 1)
                        + "</property></properties><tileset firstgid='1' source='set.tsx'/>"
                        + "<objectgroup><object template='trap.tx'/><object gid='1'/></objectgroup>");
        assertThat(map.properties().get("hit").asClass().get("p").asEnum(Element.class))
                .isEqualTo(Element.FIRE);
        assertThat(map.objects())
                .extracting(object -> object.properties().get("p").asEnum(Element.class))
                .containsExactly(Element.ICE, Element.ACID_RAIN);
    }

    @Test
    void aProjectInsideTheGamesJarIsFound() throws IOException {
        Path jar = files.folder.resolve("game.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            Map<String, String> entries = Map.of(
                    "packed/maps/a.tmj", NESTED, "packed/game.tiled-project", PROJECT, "other/a.tiled-project", "?");
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            assertThat(TileMap.of("packed/maps/a.tmj").properties().get("own").asEnum(Element.class))
                    .isEqualTo(Element.ICE);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
        assertThat(logged()).isEmpty();
    }

    @Test
    void withNoProjectANumberIsAPositionAndTheLogSaysSoOnce() {
        MapProperty value = property("Flags", 2);
        assertThat(value.asEnum(Element.class)).isEqualTo(Element.ACID_RAIN);
        assertThat(value.asEnum(Element.class)).isEqualTo(Element.ACID_RAIN);
        assertThat(logged())
                .singleElement()
                .asString()
                .contains(".tmx:2: property \"p\"", "ACID_RAIN", ".tiled-project");
        assertThatThrownBy(() -> value.hasFlag(Element.ICE)).hasMessageContaining(".tiled-project");
        assertThatThrownBy(() -> property("Flags", 4).asEnum(Element.class)).hasMessageContaining(".tiled-project");

        MapProperties trap = TileMap.of(files.write("a.tmj", NESTED))
                .properties()
                .get("trap")
                .asClass();
        trap.get("hit").asClass().get("kind").asEnum(Element.class);
        assertThat(logged()).hasSize(2).last().asString().contains("Trap.hit.kind");
    }

    @Test
    void projectsThatDisagreeOrAreBrokenAreNotTrusted() {
        files.write("a.tiled-project", PROJECT);
        files.write("b.tiled-project", PROJECT.replace("true", "false"));
        files.write("c.tiled-project", "{\n\"propertyTypes\": [");
        assertThat(property("Plain", 1).asEnum(Reordered.class)).isEqualTo(Reordered.ICE);
        assertThat(logged()).singleElement().asString().contains("c.tiled-project:2:");
        assertThatThrownBy(() -> property("Flags", 2).hasFlag(Element.ICE)).hasMessageContaining("is not known");
    }

    @Test
    void aProjectLeavesTheFingerprintAlone() {
        long without = TileMap.of(files.write("a/a.tmj", NESTED)).fingerprint();
        files.write("b/game.tiled-project", PROJECT);
        TileMap map = TileMap.of(files.write("b/a.tmj", NESTED));
        assertThat(map.properties().get("own").asEnum(Element.class)).isEqualTo(Element.ICE);
        assertThat(map.fingerprint()).isEqualTo(without);
    }
}
