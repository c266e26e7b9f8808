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
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists a site's files: the code, the pages, their scripts, the assets and each game's manifest of those. */
public final class SiteFiles {
    private static final String CODE = "game.wasm";
    private static final int VERSION_BYTES = 6;
    private static final String PAGE_FOLDER = "dev/tickwork/web/page/";
    private static final String RUNTIME = "org/teavm/backend/wasm/wasm-gc-runtime.min.js";
    private static final String MODULES_ASSETS = "META-INF/tickwork/web-assets";
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    private final ClassPath classPath;
    private final List<WebGame> games;
    private final Map<String, Content> files = new TreeMap<>();
    private final Map<String, Supplier<byte[]>> shared = new TreeMap<>();
    private final List<String> pageFiles = new ArrayList<>(List.of("runtime.js"));
    private byte[] code = {};
    private String version = "";

    public SiteFiles(ClassPath classPath, List<WebGame> games) {
        this.classPath = classPath;
        this.games = games;
    }

    /** Returns each file's content by its place in the site. Call {@link #setCode} before reading any. */
    public Map<String, Content> list() {
        share(CODE, () -> code);
        copy(RUNTIME, "runtime.js");
        // The built-in font is inside the code, and its licence must travel with it.
        copy("dev/tickwork/render/built-in-LICENSE.txt", "font-LICENSE.txt");
        for (String name : classPath.linesForGame(PAGE_FOLDER + "files.txt")) {
            copy(PAGE_FOLDER + name, name);
            pageFiles.add(name);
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
        share(place, () -> classPath.read(resource));
    }

    private void share(String place, Supplier<byte[]> content) {
        shared.put(place, content);
        files.put(place, content::get);
    }

    /** Completes the site, and so settles its version. That ends every address, so that no cache mixes two builds. */
    public void setCode(byte[] compiled) {
        code = compiled;
        ByteArrayOutputStream digests = new ByteArrayOutputStream();
        shared.forEach((place, content) -> {
            digests.writeBytes(place.getBytes(StandardCharsets.UTF_8));
            digests.writeBytes(ClassPath.sha256(content.get()));
        });
        version = HexFormat.of().formatHex(ClassPath.sha256(digests.toByteArray()), 0, VERSION_BYTES);
    }

    private byte[] page(WebGame game, String root) {
        return filled(
                "index.html",
                Map.of(
                        "title", escaped(game.title()),
                        "game", game.name(),
                        "root", root,
                        "version", version,
                        "styles", tags(".css", "<link rel=\"stylesheet\" href=\"%s\">", root),
                        "scripts", tags(".js", "<script src=\"%s\"></script>", root)));
    }

    private String tags(String ending, String tag, String root) {
        return pageFiles.stream()
                .filter(name -> name.endsWith(ending))
                .map(name -> tag.formatted(root + name + "?v=" + version))
                .collect(Collectors.joining("\n"));
    }

    private void addGame(WebGame game, String folder) {
        files.put(folder + "index.html", () -> page(game, folder.isEmpty() ? "" : "../"));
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
            json.writeStringField("version", version);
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
