package dev.tickwork.core;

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

    /** Returns the seat that the camera and HUD should serve: the first local one, or 0 for a spectator. */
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
