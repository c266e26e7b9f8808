package dev.tickwork.core;

import dev.tickwork.core.internal.messages.PlayerNames;
import dev.tickwork.core.internal.text.LocalTexts;
import dev.tickwork.math.Position;
import org.jspecify.annotations.Nullable;

/** What belongs to one machine and is never state. {@code draw} can read it; {@code step} cannot. */
public interface View {
    /** Makes the next frame show everything where it is, without gliding there. */
    void cut();

    int width();

    int height();

    Camera camera();

    /** Returns the number of the tick being shown. */
    long tick();

    /** Returns how far this frame is from the tick before to the one being shown, from 0 to 1. */
    float alpha();

    /** Returns the game's tick rate, for animations that are timed in seconds. */
    int ticksPerSecond();

    /** Returns the seat that the camera and HUD should serve: the first local player's, or 0 for a spectator. */
    int seat();

    /** Returns whether {@code seat} is played on this machine. */
    boolean isLocal(int seat);

    /** Until the next frame is drawn, gives the game the pointer in screen pixels, whatever the camera does. */
    void pointOnScreen();

    /** Queues a request to the time controls for the next frame. Past 1,024 waiting, it is dropped with a warning. */
    void send(ReplayEvent event);

    /**
     * Sends a non-zero number to the game as input: one tick reads it from {@link Seat#command()}. A tick takes one
     * command, and the rest wait in order. Past 1,024 waiting, it is dropped with a warning in the log.
     */
    void command(int command);

    /** Sends a {@link #command} if there is room for it to wait, and returns whether there was. */
    default boolean offerCommand(int command) {
        command(command);
        return true;
    }

    /** Returns the font that is tried for characters which a text's own font lacks, before the built-in one. */
    default Font fallbackFont() {
        return Font.BUILT_IN;
    }

    /**
     * Sends a message to the game from {@link #seat()}. One tick reads it from {@link Seat#message()}, on every machine.
     * A tick takes one message from a seat, and the rest wait in order.
     *
     * @return false if it was not sent: this machine only watches, or too many are waiting, which the log then says
     * @throws IllegalArgumentException if the game does not list its type, or it is over 4 kB or holds a null or a NaN
     */
    default boolean send(Record message) {
        return send(seat(), message);
    }

    /** Sends a message from one of several seats that are played on this machine. */
    default boolean send(int seat, Record message) {
        return false;
    }

    /** Returns what {@link Seat#name()} does on the tick being shown. */
    default String seatName(int seat) {
        return PlayerNames.nameless(seat);
    }

    /** Returns the name that this machine's first player has chosen, or "" if they have none. */
    default String playerName() {
        return playerName(0);
    }

    /** Returns the name of one of this machine's players, who count from 0 as they do in the bindings. */
    default String playerName(int player) {
        return "";
    }

    /** Names this machine's first player, for this run and later ones. It keeps the first 32 printable characters. */
    default void setPlayerName(String name) {
        setPlayerName(0, name);
    }

    default void setPlayerName(int player, String name) {}

    /** Returns the profile that this machine keeps for its first player. Only {@link Tick#storeProfile} changes it. */
    default <P extends Record> P profile(Class<P> type) {
        return profile(0, type);
    }

    default <P extends Record> P profile(int player, Class<P> type) {
        throw new UnsupportedOperationException(getClass().getName() + " keeps no profiles");
    }

    /** Returns the x at which a position shows in this frame. */
    default float x(Position position) {
        return position.x();
    }

    /** Returns the y at which a position shows in this frame. */
    default float y(Position position) {
        return position.y();
    }

    /**
     * Ends this run after the frame, and starts another in the same window. When that one ends or fails to start, the
     * game begins afresh in local play, unless the player quit. {@link #lastEnding()} then says why.
     */
    default void startRun(Options options) {}

    /** Ends this run after the frame. If the game started it, the game begins afresh. Otherwise the program ends. */
    default void endRun() {}

    /** Returns why the run before this one ended, or null in the first. Once no run is left, it is the last one's. */
    default @Nullable Ending lastEnding() {
        return null;
    }

    /** Returns the game's and the engine's texts, in this machine's language. */
    default Texts texts() {
        return LocalTexts.english();
    }

    /** Returns the part of this window that plays a role, or null if there is none. It may be a plug-in's or the engine's own, so {@code draw} must take the same care with it as with the state. */
    default <R> @Nullable R find(Class<R> role) {
        return null;
    }
}
