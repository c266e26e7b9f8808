package dev.tickwork.online.internal.hub;

import dev.tickwork.match.spi.HubAddress;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The table from codes to hubs. Calls and answers are on the loop's thread, and an answer may come within the call. */
public interface Directory {
    /** The table of a hub that has no others beside it. */
    Directory ALONE = new Directory() {};

    interface Claimed {
        /** {@code isOurs} is false only if another hub is known to have the code. */
        void answer(boolean isOurs);
    }

    interface Found {
        /** {@code isSure} is false if the table could not be asked. */
        void answer(@Nullable HubAddress hub, boolean isSure);
    }

    /** Takes a code for a while, or keeps it for longer. */
    default void claim(String code, HubAddress hub, Claimed then) {
        then.answer(true);
    }

    default void find(String code, Found then) {
        then.answer(null, true);
    }

    default void release(String code, HubAddress hub) {}

    default boolean isUp() {
        return true;
    }

    /** The result completes when all that was asked has been done. */
    default CompletableFuture<@Nullable Void> close() {
        return CompletableFuture.completedFuture(null);
    }
}
