import org.jspecify.annotations.NullMarked;

/** The screens of a match, over any transport: "Play online" and the lobby. */
@NullMarked
module dev.tickwork.lobby {
    requires transitive dev.tickwork.match;
    requires transitive dev.tickwork.ui;
    requires org.slf4j;

    exports dev.tickwork.lobby;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.lobby.internal.LobbyExtension;
}
