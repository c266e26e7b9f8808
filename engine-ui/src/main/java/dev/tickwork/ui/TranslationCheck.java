package dev.tickwork.ui;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Config;
import dev.tickwork.core.Font;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.GlyphCoverage;
import dev.tickwork.memory.Handle;
import dev.tickwork.ui.dialogue.Dialogue;
import dev.tickwork.ui.internal.dialogue.Sheet;
import dev.tickwork.ui.internal.dialogue.Spoken;
import dev.tickwork.ui.internal.language.GameCatalog;
import dev.tickwork.ui.internal.language.Translation;
import dev.tickwork.ui.internal.sheet.Cells;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Lists the missing keys, mismatched arguments and missing glyphs in a game's translations and dialogue sheets.
 *
 * <pre>{@code
 * assertThat(TranslationCheck.of(MyGame.game()).problems()).isEmpty();
 * }</pre>
 */
public final class TranslationCheck {
    private static final String ENGINE_PREFIX = "tickwork.";

    private final GameCatalog catalog;
    private final List<Translation> languages;
    private final Map<String, Spoken> spoken = new LinkedHashMap<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private final List<String> leftInEnglish = new ArrayList<>();

    private TranslationCheck(Definition definition, Font font, List<Dialogue> more) {
        Translations translations = definition.feature(Translations.class);
        if (translations == null) {
            throw new TickworkException(
                    definition.name() + " has no translations: give it some with Translations.sheet");
        }
        catalog = translations.catalog();
        languages = catalog.translations();
        findDialogues(definition, more);
        for (String tag : catalog.tagsWithFonts()) {
            if (languages.stream().noneMatch(language -> (language.tag() + "-").startsWith(tag + "-"))) {
                problems.add(languages.get(0).file + ": there is a font for " + tag + ", but no such language");
            }
        }
        for (Translation language : languages) {
            Map<String, String> shown = new LinkedHashMap<>();
            checkKeys(language);
            checkArguments(language);
            language.texts.forEach((key, text) -> shown.put(placeOf(language, key), text));
            shown.put(language.file + ": the name of " + language, language.name());
            checkDialogue(language, shown);
            checkGlyphs(language, catalog.ownFonts(language.tag()).stream().reduce(font, Font::or), shown);
        }
    }

    /**
     * Checks a game that draws in the built-in font. It covers the dialogue sheets that the game {@code uses}, and those
     * that its first scene holds or names as assets. A file that cannot be read throws a {@link TickworkException}.
     */
    public static TranslationCheck of(Tickwork game) {
        return of(game, Font.BUILT_IN);
    }

    /** Checks a game that draws in a font of its own, or that has more dialogue sheets. */
    public static TranslationCheck of(Tickwork game, Font font, Dialogue... more) {
        return new TranslationCheck(game.definition(), font, List.of(more));
    }

    /** Returns a line for each problem, which starts with the file and the place. */
    public List<String> problems() {
        return List.copyOf(problems);
    }

    /** Returns a line for each of the engine's own texts that a language leaves in English. Many never show in a given game. */
    public List<String> leftInEnglish() {
        return List.copyOf(leftInEnglish);
    }

    /**
     * Checks the game whose main class is the first argument. A second names the font that it draws in. The exit status is
     * 1 if there are problems, and 2 if a file cannot be read.
     */
    public static void main(String[] args) {
        System.exit(execute(new PrintStream(System.out, true, StandardCharsets.UTF_8), args));
    }

    static int execute(PrintStream out, String... args) {
        try {
            if (args.length < 1 || args.length > 2)
                throw new TickworkException("Usage: TranslationCheck MAIN_CLASS [FONT]");
            Definition game = Definition.launchedBy(() -> callMain(args[0]));
            return new TranslationCheck(game, args.length > 1 ? Font.of(args[1]) : Font.BUILT_IN, List.of()).print(out);
        } catch (TickworkException e) {
            System.err.println(e.getMessage());
            return 2;
        }
    }

    private static void callMain(String className) {
        try {
            Method main = Class.forName(className).getMethod("main", String[].class);
            main.trySetAccessible();
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException cause) throw cause;
            if (e.getCause() instanceof Error cause) throw cause;
            throw new IllegalStateException(className + ".main threw an exception", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new TickworkException(className + ": is not a class with a main method", e);
        }
    }

    private int print(PrintStream out) {
        leftInEnglish.forEach(out::println);
        problems.forEach(out::println);
        out.println(
                "languages=" + languages.size() + " english=" + leftInEnglish.size() + " problems=" + problems.size());
        return problems.isEmpty() ? 0 : 1;
    }

    private void findDialogues(Definition game, List<Dialogue> more) {
        List<Handle> handles = new ArrayList<>(game.assets());
        Simulation simulation = Simulation.start(game, Config.of(1, game.seats(), Map.of()));
        handles.addAll(simulation.states().handles(simulation.root()));
        simulation.scenes().forEach(scene -> scene.assets((Asset asset) -> handles.add(asset)));
        handles.addAll(more);
        handles.stream()
                .filter(Dialogue.class::isInstance)
                .map(Handle::name)
                .distinct()
                .forEach(name -> spoken.putAll(Sheet.spokenIn(name)));
    }

    /** Returns a key's text in a language or in a more general one, leaving the game's first language aside. */
    private @Nullable String textOf(Translation language, String key) {
        String text = language.texts.get(key);
        for (Translation other : languages) {
            if (text == null && other.covers(language.tag())) text = other.texts.get(key);
        }
        return text;
    }

    private void checkKeys(Translation language) {
        Set<String> keys = new LinkedHashSet<>();
        languages.forEach(other -> keys.addAll(other.texts.keySet()));
        for (String key : keys) {
            boolean isOwn = !key.startsWith(ENGINE_PREFIX) && !key.equals(Translation.NAME_KEY);
            if (isOwn && textOf(language, key) == null) {
                problems.add(language.file + ": " + language + " is missing the key \"" + key + '"');
            }
        }
        if ((language.tag() + "-").startsWith("en-")) return;
        Catalog.engineTexts().forEach((key, english) -> {
            if (textOf(language, key) == null)
                leftInEnglish.add(language + " leaves in English: " + key + " = " + english);
        });
    }

    private void checkArguments(Translation language) {
        language.texts.forEach((key, text) -> {
            boolean isEngines = key.startsWith(ENGINE_PREFIX);
            String original = (isEngines ? Catalog.engineTexts() : languages.get(0).texts).get(key);
            if (original == null) {
                if (isEngines) problems.add(placeOf(language, key) + ": the engine has no key \"" + key + '"');
            } else if (!Catalog.argumentsOf(text).equals(Catalog.argumentsOf(original))) {
                problems.add(placeOf(language, key) + ": \"" + key + "\" has the arguments " + Catalog.argumentsOf(text)
                        + ", but the original has " + Catalog.argumentsOf(original));
            }
        });
    }

    private static String placeOf(Translation language, String key) {
        return language.places.getOrDefault(key, language.file);
    }

    private void checkDialogue(Translation language, Map<String, String> shown) {
        Set<String> reported = new TreeSet<>();
        spoken.forEach((place, words) -> {
            String beside = words.beside(language.tag());
            if (beside != null) shown.put(place, beside);
            else if (textOf(language, words.original()) != null) return;
            else if (languages.get(0).covers(language.tag())) shown.put(place, words.original());
            else if (reported.add(words.original())) {
                problems.add(place + ": " + language + " is missing a translation of " + Cells.quote(words.original()));
            }
        });
    }

    private void checkGlyphs(Translation language, Font font, Map<String, String> shown) {
        List<String> missing = GlyphCoverage.installed().missing(font, String.join("\n", shown.values()));
        if (missing.isEmpty()) return;
        shown.forEach((place, text) -> {
            List<String> here = missing.stream().filter(text::contains).toList();
            if (!here.isEmpty())
                problems.add(
                        place + ": the fonts for " + language + " are missing the glyphs " + String.join(" ", here));
        });
    }
}
