package dev.tickwork.online.internal.game;

import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.FrontDesk;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.spi.Network;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.online.OnlineOptions;
import dev.tickwork.online.internal.trust.SmallFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Opens a window's transports to hubs and online servers, and its own online server. */
final class OnlineNetwork implements Network, AutoCloseable {
    private static final int MAX_PASSWORD_BYTES = 4096;

    private final Wiring wiring;
    private final SocketDialler dialler = new SocketDialler();
    private final FrontDesk desk;
    private @Nullable ServerTransport lastServer;

    OnlineNetwork(Wiring wiring) {
        this.wiring = wiring;
        desk = new FrontDesk(dialler, wiring.get(Definition.class));
    }

    /** Returns the way to a hub, for a program that speaks the protocol itself. */
    SocketDialler dialler() {
        return dialler;
    }

    FrontDesk desk() {
        return desk;
    }

    @Override
    public @Nullable Transport open(Options given) {
        boolean isOurs = given.has(MatchOptions.HUB)
                || given.has(OnlineOptions.ONLINE)
                || given.get(MatchOptions.JOIN, "").matches("[^/]*\\d/.*");
        if (!isOurs) {
            return null;
        }
        Options options = withPassword(given);
        if (options.has(MatchOptions.SERVE) || options.has(MatchOptions.HOST)) {
            lastServer = new ServerTransport(withKeyFile(options), lastServer);
            return lastServer;
        }
        return desk.open(options);
    }

    private static Options withPassword(Options options) {
        Path file = options.get(MatchOptions.PASSWORD_FILE);
        if (file == null) {
            return options;
        }
        String text = Assets.decodeText(SmallFiles.read(file, MAX_PASSWORD_BYTES));
        if (text.isBlank()) {
            throw new TickworkException(file + ": holds no password");
        }
        return options.with(MatchOptions.PASSWORD, MatchOptions.PASSWORD.parse(text));
    }

    private Options withKeyFile(Options options) {
        Path usual = wiring.get(Storage.class).fileOf("server.key");
        boolean needsOne = !options.has(OnlineOptions.KEY_FILE) && !options.has(OnlineOptions.CERTIFICATE);
        return needsOne && usual != null ? options.with(OnlineOptions.KEY_FILE, usual) : options;
    }

    @Override
    public void close() {
        dialler.close();
        if (lastServer != null) {
            lastServer.close();
            lastServer.awaitClosed();
        }
    }
}
