package dev.tickwork.lobby.internal;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Texts;
import dev.tickwork.match.MatchException;

/** Puts a refusal or an ending in a player's words. The engine's own messages speak of options and ports. */
public final class Reasons {
    private static final String KEYS = "tickwork.reason.";

    private Reasons() {}

    public static String explain(Ending ending, Texts texts) {
        MatchException.Reason reason = MatchException.reasonOf(ending);
        if (ending.reason() == Ending.Reason.DESYNC) return texts.get(KEYS + "DESYNC");
        if (reason != null && reason != MatchException.Reason.OTHER) return texts.get(KEYS + reason.name());
        return switch (ending.reason()) {
            case FINISHED -> texts.get(KEYS + "MATCH_OVER");
            case DISCONNECTED -> texts.get(KEYS + "CONNECTION_LOST");
            default -> texts.translate(ending.message());
        };
    }
}
