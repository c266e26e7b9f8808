package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.github.luben.zstd.Zstd;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Reads the same files in Chromium and on this JVM. */
class ReadersTest {
    private static final int SIDE = 200;
    private static final String TILESET = """
            <tileset firstgid="1" name="all" tilewidth="8" tileheight="8" tilecount="256" columns="16">
             <image source="Art\\TILES.png" width="128" height="128" trans="FF00fe"/>
            </tileset>
            """;
    private static final String SHEET = "id,speaker,line,responses,next,if,set\n"
            + "1,Ren\u00E9e,\"\u201CCaf\u00E9\u201D \u2013 5 \u20AC\nsecond line\",Oui,2.0,!cl\u00E9_2,porte1; b\n"
            + "2,,Bye,,-1,,\n";

    private final List<String> tasks = new ArrayList<>();

    private record Lines(List<String> browser, List<String> desktop) {}

    private Lines read(ProbeFiles files) {
        URI page = files.page(String.join("\n", tasks), "");
        try (Tab tab = TestSite.newTab().go(page).awaitConsole(ReadersProbe.DONE)) {
            List<String> lines = tab.console().stream()
                    .filter(line -> line.startsWith(ReadersProbe.PREFIX))
                    .map(line -> line.substring(ReadersProbe.PREFIX.length()))
                    .toList();
            return new Lines(lines, files.onDesktop(ReadersProbe::describeAll));
        }
    }

    private List<String> assertReadAlike(ProbeFiles files) {
        Lines lines = read(files);
        assertThat(lines.browser).hasSameSizeAs(tasks);
        for (int i = 0; i < tasks.size(); i++) {
            assertThat(lines.browser.get(i).split(" ", -1))
                    .as(tasks.get(i))
                    .isEqualTo(lines.desktop.get(i).split(" ", -1));
        }
        return lines.browser;
    }

    private static ProbeFiles files(String folder) {
        ProbeFiles files = new ProbeFiles("readersprobe", folder);
        files.add("art/tiles.png", new byte[1]);
        return files;
    }

    private static String map(String content) {
        return "<map orientation=\"orthogonal\" width=\"200\" height=\"200\" tilewidth=\"8\" tileheight=\"8\">\n"
                + content + "\n</map>\n";
    }

    private static String layer(String compression, byte[] data) {
        return map(
                TILESET + "<layer name=\"ground\" width=\"200\" height=\"200\"><data encoding=\"base64\" compression=\""
                        + compression + "\">\n" + Base64.getMimeEncoder().encodeToString(data) + "\n</data></layer>");
    }

    private static byte[] tiles() {
        Random random = new Random(1);
        ByteBuffer tiles = ByteBuffer.allocate(4 * SIDE * SIDE).order(ByteOrder.LITTLE_ENDIAN);
        for (int gid = 0; tiles.hasRemaining(); tiles.putInt(gid)) {
            if (random.nextInt(3) == 0) gid = random.nextInt(257);
        }
        return tiles.array();
    }

    private static byte[] packed(String compression) throws IOException {
        if (compression.equals("zstd")) return Zstd.compress(tiles());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(tiles());
        }
        return bytes.toByteArray();
    }

    @Test
    void mapsOfEveryCompressionAndOddXmlReadAlike() throws IOException {
        ProbeFiles files = files("maps");
        for (String compression : List.of("", "zlib", "gzip", "zstd")) {
            tasks.add("map " + files.add(compression + "_.tmx", layer(compression, packed(compression))));
        }
        tasks.add("map " + files.add("zstd19.tmx", layer("zstd", Zstd.compress(tiles(), 19))));
        tasks.add("map " + files.add("numbers.tmx", map(numbers())));
        files.add("game.tiled-project", """
                {"propertyTypes": [{"name": "Mood", "type": "enum", "storageType": "int", "valuesAsFlags": true,
                  "values": ["calm", "angry", "asleep"]}]}""");
        String odd = """

                <?xml version="1.0" encoding="UTF-8"?>
                <!-- <!DOCTYPE no> --><!DOCTYPE map SYSTEM "map.dtd" [
                 <!ENTITY unused "<b>"> <!-- it's <a> -->
                ]>
                """ + map("""
                <!-- <object name="hidden"> --><?tool <object> ?>
                <properties><property name="mood" type="int" propertytype="Mood" value="2"/>
                <property name="cafe\u0301">a &amp; <![CDATA[<object>
                ]]>&#x1F332;</property></properties>
                <objectgroup name="a &gt; b"><object id="1"
                  name='1 > 0&#10;\t"' x="1e1"
                  y="2"/></objectgroup>""");
        tasks.add(
                "map " + files.add("deep/er/odd.tmx", odd.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16)));
        tasks.add("map " + files.add("map.tmj", """
                {"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, // By hand.
                 "properties": [{"name": "big", "type": "float", "value": 123456789012345678901234567890}],
                 "layers": [{"type": "objectgroup", "objects": [{"id": 1, "x": 0.30000000000000004, "y": -1e-3,}]}]}"""));

        List<String> lines = assertReadAlike(files);

        assertThat(lines).noneMatch(line -> line.contains("refused"));
        assertThat(lines.get(6)).contains("mood=ANGRY", "odd.tmx:13");
    }

    /** Objects at every whole angle and at random ones, with properties of many digits. */
    private static String numbers() {
        Random random = new Random(2);
        StringBuilder objects = new StringBuilder("<objectgroup>");
        for (int i = 0; i < 1000; i++) {
            double angle = i <= 720 ? i - 360 : random.nextDouble() * 1440 - 720;
            double value = random.nextGaussian() * Math.pow(10, random.nextInt(24) - 12);
            objects.append("<object id=\"" + (i + 1) + "\" name=\"at" + angle + "\" x=\"" + -8 * (i % 2)
                            + "\" rotation=\"" + angle + "\">")
                    .append("<properties><property name=\"n\" type=\"float\" value=\"" + value + "\"/></properties>")
                    .append("<polygon points=\"0,0 16,0 16,16 " + random.nextDouble() * 99 + ",32\"/></object>\n");
        }
        return objects + "</objectgroup>";
    }

    @Test
    void sheetsAndAsciiMapsReadAlikeHoweverTheyWereSaved() {
        ProbeFiles files = files("sheets");
        for (String charset : List.of("UTF-8", "UTF-16", "windows-1252")) {
            tasks.add("sheet " + files.add(charset + ".csv", SHEET.getBytes(Charset.forName(charset))));
            tasks.add(
                    "ascii " + files.add(charset + ".txt", "#.\u00E9#\r\n####\r\n".getBytes(Charset.forName(charset))));
        }
        tasks.add(
                "sheet "
                        + files.add(
                                "wide.csv",
                                "sep=;\nTitle\nid;speaker;responses;next;line;set\n\uFF11;;;;\u001B[1me\u0301\u200B\u0007;\u9375\u0663\n"));
        tasks.add("sheet "
                + files.add(
                        "fenced.json", "```json\n[{\"id\": 1.0, \"speaker\": \"A\", \"line\": \"\\u00e9\"}]\n```\n"));
        tasks.add("ascii " + files.add("tree.txt", "#\uD83C\uDF32e\u0301#\n"));
        int good = tasks.size();
        tasks.add("sheet " + files.add("flag.csv", "id,speaker,responses,next,line,if\n1,,,,Hi,a AND b?\n"));
        tasks.add("sheet " + files.add("quote.csv", "id,speaker,responses,next,line\n1,,,,\"Hi\n2,There\n"));
        tasks.add("sheet " + files.add("bad.json", "[{\"id\": 1,\n \"line\": oops}]"));
        tasks.add("ascii " + files.add("stray.txt", "##\n#\u200E\n"));

        List<String> lines = assertReadAlike(files);

        assertThat(lines.subList(0, good)).noneMatch(line -> line.contains("refused"));
        assertThat(lines.subList(good, lines.size())).allMatch(line -> line.contains("refused"));
    }

    @Test
    void badMapsAreRefusedAtTheSamePlace() throws IOException {
        ProbeFiles files = files("badmaps");
        for (String compression : List.of("zlib", "gzip", "zstd")) {
            byte[] data = packed(compression);
            tasks.add("map "
                    + files.add(compression + "-cut.tmx", layer(compression, Arrays.copyOf(data, data.length / 2))));
            data[0] ^= 0x55;
            tasks.add("map " + files.add(compression + "-head.tmx", layer(compression, data)));
        }
        tasks.add("map " + files.add("bomb.tmx", layer("zstd", Zstd.compress(new byte[50 << 20]))));
        tasks.add("map " + files.add("open.tmx", map("\n\n<layer>\n</group>")));
        tasks.add("map " + files.add("entity.tmx", "<!DOCTYPE map [<!ENTITY e \"x\">]>\n" + map("<group>&e;</group>")));
        tasks.add("map " + files.add("nested.tmx", map("<group>".repeat(300) + "</group>".repeat(300))));
        tasks.add("map " + files.add("image.tmx", map(TILESET.replace("TILES", "none"))));
        tasks.add("map " + files.add("cut.tmj", "{\"layers\":\n["));

        Lines lines = read(files);

        // What follows these words is the parser's or the decompressor's own.
        String ownWords = "(?<=is not valid XML:|is damaged).*";
        assertThat(lines.browser).allMatch(line -> line.contains(" refused: badmaps/"));
        assertThat(lines.browser.stream().map(line -> line.replaceFirst(ownWords, "")))
                .containsExactlyElementsOf(lines.desktop.stream()
                        .map(line -> line.replaceFirst(ownWords, ""))
                        .toList());
        assertThat(lines.browser.get(8)).contains("Entities from a DOCTYPE are never read");
    }

    @Test
    @Tag("slow")
    void corpusReadsAlike() throws IOException {
        Path corpus = Path.of("../../shared/corpus");
        assumeTrue(Files.isDirectory(corpus), "Needs the sample files in ../shared");
        ProbeFiles files = new ProbeFiles("readersprobe", "corpus");
        try (Stream<Path> all = Files.walk(corpus)) {
            for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                String place = corpus.relativize(file).toString().replace('\\', '/');
                String name = files.add(place, ProbeFiles.read(file));
                if (place.matches("aseprite/.*\\.(ase|aseprite|json)")) tasks.add("sprite " + name);
                else if (place.endsWith("S001_Test.json")) tasks.add("sheet " + name);
                else if (place.matches(".*(\\.tm[xj]|/map\\.json|/test-v1\\.json)")) tasks.add("map " + name);
            }
        }

        List<String> lines = assertReadAlike(files);

        assertThat(lines).hasSizeGreaterThan(50).noneMatch(line -> line.contains("refused"));
        assertThat(lines).filteredOn(line -> line.contains("pixels=")).hasSizeGreaterThan(15);
    }
}
