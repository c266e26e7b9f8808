package dev.tickwork.net.internal;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Option;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.net.Discovery;
import dev.tickwork.net.internal.match.Preferences;
import dev.tickwork.net.internal.wire.Message;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Brings the options for networked play. A run that uses none of them loads nothing more of this module. */
public final class NetExtension implements Extension {
    private static final int MAX_LAG_MILLIS = 1000;

    final Option<Long> serve = port("--serve", "Run a headless authoritative server. Port 0 is any free one.");
    final Option<Long> hosting = port("--host", "Play, and host a peer-to-peer match.");
    final Option<InetSocketAddress> join =
            Option.of("--join", "HOST:PORT", "Join a server or a host.", Addresses::parse);
    final Option<Boolean> discover =
            Option.flag("--discover", "Join the first room of this game that announces itself.");
    final Option<Boolean> announce = Option.flag("--announce", "Let --discover find this room.");
    final Option<String> name =
            Option.of("--name", "NAME", "What others see. It gets you your seat back.", NetExtension::name);
    final Option<Boolean> spectate = Option.flag("--spectate", "Watch without taking a seat.");
    final Option<String> bind =
            Option.of("--bind", "ADDRESS", "Listen beyond loopback: 0.0.0.0 is everywhere.", text -> text);
    final Option<Path> passwordFile =
            Option.path("--password-file", "F", "Encrypt the match and close it to strangers.");
    final Option<Long> inputDelay = Option.number(
            "--input-delay",
            "TICKS",
            "Act on input later, for shallower rollbacks. Default: 0.",
            0,
            Preferences.MAX_INPUT_DELAY);
    final Option<Long> window = Option.number(
            "--max-prediction",
            "TICKS",
            "How far a peer runs ahead of the others' input. Default: half a second.",
            1,
            1000);
    final Option<Long> lag = Option.number("--lag", "MS", "Add a round-trip delay.", 0, MAX_LAG_MILLIS);
    final Option<Long> jitter =
            Option.number("--jitter", "MS", "Vary the round trip by up to this.", 0, MAX_LAG_MILLIS);
    final Option<Long> feedPort = port("--feed-port", "Where a room publishes. Default: any free port.");
    final Option<Long> peerPort = port("--peer-port", "Where a peer hears other peers. Default: any free port.");
    final Option<Long> discoveryPort = Option.number(
            "--discovery-port",
            "PORT",
            "The UDP port for discovery. Default: " + Discovery.DEFAULT_PORT + ".",
            1,
            Addresses.MAX_PORT);

    public NetExtension() {}

    private static Option<Long> port(String name, String description) {
        return Option.number(name, "PORT", description, 0, Addresses.MAX_PORT);
    }

    private static String name(String text) {
        String name = text.strip();
        if (name.isEmpty() || name.codePointCount(0, name.length()) > Message.MAX_NAME_CHARS) {
            throw new IllegalArgumentException("expected 1 to " + Message.MAX_NAME_CHARS + " characters");
        }
        return name;
    }

    @Override
    public int order() {
        return -30;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(
                serve,
                hosting,
                join,
                discover,
                announce,
                name,
                spectate,
                bind,
                passwordFile,
                inputDelay,
                window,
                lag,
                jitter,
                feedPort,
                peerPort,
                discoveryPort);
    }

    @Override
    public @Nullable Plugin open(Host host) {
        List<Option<?>> modes = List.of(serve, hosting, join, discover);
        List<String> given = new ArrayList<>();
        for (Option<?> option : options()) {
            if (option.isSet() && modes.contains(option)) {
                given.add(option.name());
            }
            require(option, modes);
        }
        if (given.size() > 1) {
            throw new TickworkException(String.join(" and ", given) + " cannot be used together");
        }
        require(announce, List.of(serve, hosting));
        require(feedPort, List.of(serve, hosting));
        require(peerPort, List.of(join, discover));
        require(discoveryPort, List.of(announce, discover));
        for (Option<?> option : List.of(spectate, inputDelay, window)) {
            require(option, List.of(hosting, join, discover));
        }
        return given.isEmpty() ? null : NetPlugin.open(host, this);
    }

    private static void require(Option<?> option, List<Option<?>> anyOf) {
        if (option.isSet() && anyOf.stream().noneMatch(Option::isSet)) {
            throw new TickworkException(
                    option.name() + " needs " + anyOf.stream().map(Option::name).collect(Collectors.joining(" or ")));
        }
    }
}
