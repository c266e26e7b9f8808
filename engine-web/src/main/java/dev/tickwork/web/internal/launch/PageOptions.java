package dev.tickwork.web.internal.launch;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.web.internal.page.Page;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Reads options from the arguments that the game's main method gave, then from the page's address. */
final class PageOptions {
    /**
     * What a link may set, besides those of the game's own options that name no file. A link can come from a stranger,
     * so none of these writes to the player's storage or reaches another machine.
     */
    private static final Set<String> LINKABLE = Set.of(
            "--ticks",
            "--seed",
            "--players",
            "--autopilot",
            "--headless",
            "--sync-test",
            "--size",
            "--scale",
            "--debug",
            "--language",
            "--replay",
            "--seek");

    /** What changes only how the game is shown. Any other option could lead a game to save over the player's progress. */
    private static final Set<String> COSMETIC = Set.of("--size", "--scale", "--debug", "--language");

    /** What a link may set once the player has accepted its {@link Invitation}. */
    private static final Set<String> OF_MATCHES = Set.of(
            "--hub",
            "--room",
            "--quick-match",
            "--listed",
            "--join",
            "--name",
            "--spectate",
            "--local-players",
            "--input-delay",
            "--lag",
            "--jitter");

    private final Map<String, String> linkedMatch = new LinkedHashMap<>();
    private final Map<String, Option<?>> engineOptions = new HashMap<>();
    private final Map<String, Definition.GameOption> gameOptions = new HashMap<>();
    private Options options = Options.NONE;
    private @Nullable String linkedReplay;
    private boolean linkChangesPlay;

    PageOptions(Definition game, List<Extension> extensions) {
        List.of(
                        Options.TICKS,
                        Options.SEED,
                        Options.PLAYERS,
                        Options.AUTOPILOT,
                        Options.HEADLESS,
                        Options.SYNC_TEST,
                        Options.LANGUAGE)
                .forEach(this::add);
        for (Extension extension : extensions) extension.options().forEach(this::add);
        for (var feature : game.features()) {
            if (feature instanceof Extension given) given.options().forEach(this::add);
        }
        for (Definition.GameOption option : game.options()) gameOptions.put(option.name(), option);
    }

    private void add(Option<?> option) {
        engineOptions.put(option.name(), option);
    }

    Options read(String[] args) {
        readArguments(args);
        String[] pairs = Page.addressParameters();
        for (int i = 0; i < pairs.length; i += 2) {
            String name = "--" + pairs[i];
            if (isLinkable(name)) {
                setFromLink(name, pairs[i + 1]);
            } else if (OF_MATCHES.contains(name) && engineOption(name) != null) {
                linkedMatch.put(name, pairs[i + 1]);
            } else if (gameOptions.containsKey(name) || engineOptions.containsKey(name)) {
                // Other names pass in silence, since hosts and social sites add parameters of their own.
                LoggerFactory.getLogger(PageOptions.class).warn("A link cannot set {}, so it is ignored", name);
            }
        }
        return options;
    }

    /** Returns all that was read together with the link's options for a match, or null if it leads to no match. */
    @Nullable
    Options withLinkedMatch() {
        boolean leadsToMatch = Invitation.isIn(options);
        for (String name : List.of("--hub", "--join", "--room", "--quick-match")) {
            leadsToMatch |= linkedMatch.containsKey(name);
        }
        if (linkedMatch.isEmpty() || !leadsToMatch) return null;
        linkedMatch.forEach(this::set);
        return options;
    }

    /** Returns the address of the replay that the link names, if it names one. */
    @Nullable
    String linkedReplay() {
        return linkedReplay;
    }

    boolean linkChangesPlay() {
        return linkChangesPlay;
    }

    private void setFromLink(String name, String text) {
        boolean isGamesOwn = gameOptions.containsKey(name);
        linkChangesPlay |= isGamesOwn || !COSMETIC.contains(name);
        if (name.equals("--replay") && !isGamesOwn) {
            linkedReplay = text;
        } else {
            set(name, text);
        }
    }

    private boolean isLinkable(String name) {
        Definition.GameOption own = gameOptions.get(name);
        return own != null ? !own.isFile() : LINKABLE.contains(name) && engineOptions.containsKey(name);
    }

    private void readArguments(String[] args) {
        int next = 0;
        while (next < args.length) {
            String[] nameAndValue = args[next++].split("=", 2);
            String name = nameAndValue[0];
            if (!gameOptions.containsKey(name) && !engineOptions.containsKey(name)) {
                throw new TickworkException("Unknown option " + name + ". A browser has fewer than the desktop.");
            } else if (nameAndValue.length == 2) {
                set(name, nameAndValue[1]);
            } else if (isFlag(name)) {
                set(name, "");
            } else if (next < args.length) {
                set(name, args[next++]);
            } else {
                throw new TickworkException(name + " needs a value");
            }
        }
    }

    private boolean isFlag(String name) {
        Option<?> option = engineOption(name);
        return option != null && option.label().isEmpty();
    }

    /** A game's own option hides a module's of the same name, as on the desktop. */
    private @Nullable Option<?> engineOption(String name) {
        return gameOptions.containsKey(name) ? null : engineOptions.get(name);
    }

    private void set(String name, String text) {
        Option<?> option = engineOption(name);
        if (option == null) {
            options = options.with(name, text);
        } else if (!isFlag(name) || !(text.equals("false") || text.equals("0"))) {
            set(option, text);
        }
    }

    private <T> void set(Option<T> option, String text) {
        options = options.with(option, option.parse(text));
    }
}
