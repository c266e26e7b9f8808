package dev.tickwork.core.internal.messages;

import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import org.jspecify.annotations.Nullable;

/** What a view needs for its messages, names and profiles. {@link View} describes each method. */
public interface Mailroom {
    boolean send(int seat, Record message);

    String seatName(int seat);

    String playerName(int player);

    void setPlayerName(int player, String name);

    <P extends Record> P profile(int player, Class<P> type);

    /** Returns one for a view that is only pretending, as the sync test's is. It sends and keeps nothing. */
    static Mailroom pretending(Definition game) {
        @Nullable Vocabulary vocabulary = game.feature(Vocabulary.class);
        return new Mailroom() {
            @Override
            public boolean send(int seat, Record message) {
                return false;
            }

            @Override
            public String seatName(int seat) {
                return PlayerNames.nameless(seat);
            }

            @Override
            public String playerName(int player) {
                return "";
            }

            @Override
            public void setPlayerName(int player, String name) {}

            @Override
            public <P extends Record> P profile(int player, Class<P> type) {
                Vocabulary known = Vocabulary.withProfileOf(vocabulary, type);
                return type.cast(known.readProfile(known.freshProfile()));
            }
        };
    }
}
