package dev.tickwork.web.build.internal.site;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.web.build.WebGame;
import dev.tickwork.web.build.internal.ClassPath;
import dev.tickwork.web.build.internal.site.SiteFolder.Content;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists a site's files apart from its code: the pages, their scripts, the assets and each game's manifest of those. */
public final class SiteFiles {
    public static final String CODE = "game.wasm";

    private static final String PAGE_FOLDER = "dev/tickwork/web/page/";
    private static final String RUNTIME = "org/teavm/backend/wasm/wasm-gc-runtime.min.js";
    private static final String MODULES_ASSETS = "META-INF/tickwork/web-assets";
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    private final ClassPath classPath;
    private final List<WebGame> games;
    private final Map<String, Content> files = new TreeMap<>();

    public SiteFiles(ClassPath classPath, List<WebGame> games) {
        this.classPath = classPath;
        this.games = games;
    }

    /** Returns each file's content by its place in the site. */
    public Map<String, Content> list() {
        copy(RUNTIME, "runtime.js");
        // The built-in font is inside the code, and its licence must travel with it.
        copy("dev/tickwork/render/built-in-LICENSE.txt", "font-LICENSE.txt");
        for (String name : ClassPath.linesOf(classPath.findAll(PAGE_FOLDER + "files.txt"))) {
            copy(PAGE_FOLDER + name, name);
        }
        // GitHub Pages would otherwise leave out any asset whose name starts with an underscore.
        files.put(".nojekyll", () -> new byte[0]);
        if (games.size() == 1) {
            addGame(games.get(0), "");
        } else {
            games.forEach(game -> addGame(game, game.name() + "/"));
            String links = games.stream()
                    .map(game ->
                            "<li><a href=\"" + game.name() + "/index.html\">" + escaped(game.title()) + "</a></li>")
                    .collect(Collectors.joining("\n"));
            files.put("index.html", () -> filled("games.html", Map.of("links", links)));
        }
        return files;
    }

    private void copy(String resource, String place) {
        files.put(place, () -> classPath.read(resource));
    }

    private void addGame(WebGame game, String folder) {
        Map<String, String> blanks =
                Map.of("title", escaped(game.title()), "game", game.name(), "root", folder.isEmpty() ? "" : "../");
        files.put(folder + "index.html", () -> filled("index.html", blanks));
        Stream<String> own = classPath.gameResources().stream()
                .filter(name -> game.assetFolders().isEmpty()
                        || game.assetFolders().stream().anyMatch(taken -> name.startsWith(taken + "/")));
        List<String> assets = Stream.concat(own, ClassPath.linesOf(classPath.findInGame(MODULES_ASSETS)).stream())
                .distinct()
                .toList();
        assets.forEach(name -> copy(name, "assets/" + name));
        files.put(folder + "assets.json", () -> manifest(assets));
    }

    private byte[] filled(String page, Map<String, String> blanks) {
        String template = new String(classPath.read(PAGE_FOLDER + page), StandardCharsets.UTF_8);
        return BLANK.matcher(template)
                .replaceAll(blank -> Matcher.quoteReplacement(blanks.getOrDefault(blank.group(1), blank.group())))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }

    private byte[] manifest(List<String> assets) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.writeStartObject();
            json.writeArrayFieldStart("assets");
            for (String name : assets) {
                int size = classPath.read(name).length;
                if (size > Assets.MAX_BYTES) {
                    throw new TickworkException(
                            name + ": is larger than the limit of " + (Assets.MAX_BYTES >> 20) + " MB");
                }
                json.writeStartObject();
                json.writeStringField("name", name);
                json.writeNumberField("size", size);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        return bytes.toByteArray();
    }
}
