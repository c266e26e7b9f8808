package dev.tickwork.core;

import dev.tickwork.core.internal.BuiltInEffects;
import dev.tickwork.core.internal.messages.StoreProfile;
import dev.tickwork.core.internal.messages.Vocabulary;
import dev.tickwork.core.spi.SoundCommand;
import dev.tickwork.math.Rng;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that a step may read and do outside its own fields. Use it during the call, and do not keep it. */
public final class Tick {
    private static final Effect CROSS_FADE = new SoundCommand.CrossFade();

    private final Config config;
    private final float seconds;
    private final Seat[] seats;
    final Cues cues = new Cues();
    final ArrayDeque<SceneChange> sceneChanges = new ArrayDeque<>();
    // Kept, so that stopping a sound again makes no garbage.
    private final Map<Sound, Effect> stops = new HashMap<>();
    final World world;
    final Occupants occupants;
    Consumer<Object> eventTrace = event -> {};

    /** Takes the top scene off if {@code leave}, then puts {@code next} on if there is one. */
    record SceneChange(boolean leave, @Nullable Game next) {}

    Tick(World world, Config config, int ticksPerSecond, Actions actions, @Nullable Vocabulary vocabulary) {
        occupants = new Occupants(world, vocabulary);
        this.world = world;
        this.config = config;
        seconds = 1f / ticksPerSecond;
        seats = new Seat[config.seats()];
        for (int i = 0; i < seats.length; i++) {
            seats[i] = new Seat(i, actions, occupants);
        }
    }

    /** Returns this tick's number. The first step is tick 1. */
    public long number() {
        return world.tick;
    }

    /** Returns the length of every tick, in seconds. */
    public float seconds() {
        return seconds;
    }

    /** Returns true once in every {@code ticks} ticks. */
    public boolean every(int ticks) {
        return world.tick % ticks == 0;
    }

    public Config config() {
        return config;
    }

    /** Returns how many seats there are, taken or not. */
    public int seats() {
        return seats.length;
    }

    /** Returns one player's input for this tick. Seats count from 0. */
    public Seat seat(int index) {
        if (index < 0 || index >= seats.length) {
            throw new IllegalArgumentException("There is no seat " + index + ": the game has " + seats.length
                    + ". Raise that with seats(...) in its definition.");
        }
        return seats[index];
    }

    /** Returns whether any player pressed {@code action} on this tick. */
    public boolean anyPressed(Enum<?> action) {
        for (Seat seat : seats) {
            if (seat.pressed(action)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the run's random source, which is part of the state. */
    public Rng random() {
        return world.random;
    }

    /** Returns the top scene's events. */
    public Events events() {
        return world.events;
    }

    /** Plays a sound or another effect on each machine's view. Adjust it through the returned cue. */
    public Cue play(Effect effect) {
        return cues.add(effect);
    }

    /**
     * Replaces a seat's {@linkplain Seat#profile profile}. Once this tick is confirmed, the machine that has the seat
     * keeps it for later runs.
     *
     * @return false, with a warning in the log and nothing changed, if it is too large or holds a null or a NaN
     */
    public boolean storeProfile(Seat seat, Record profile) {
        StoreProfile effect = occupants.store(seat.index(), profile);
        if (effect != null) play(effect).onlyFor(seat.index());
        return effect != null;
    }

    /** Shakes the camera by up to {@code pixels}, dying down over about a third of a second. */
    public Cue shake(float pixels) {
        return play(BuiltInEffects.SHAKE).strength(pixels);
    }

    /** Chooses the looping music, or none. Choosing the track that is playing does not restart it. */
    public void music(@Nullable Music music) {
        world.music = music;
    }

    /** Chooses the music with a cross-fade of {@code fadeSeconds}, where 0 is a cut. Out of silence, it fades in. */
    public void music(@Nullable Music music, float fadeSeconds) {
        if (!Objects.equals(music, world.music)) play(CROSS_FADE).strength(fadeSeconds);
        music(music);
    }

    /** Stops every playing of a sound that {@link #play} began. Of the cue, only {@link Cue#onlyFor} counts. */
    public Cue stop(Sound sound) {
        return play(stops.computeIfAbsent(sound, SoundCommand.Stop::new));
    }

    /** Replaces the top scene when this tick ends. */
    public void goTo(Game scene) {
        sceneChanges.add(new SceneChange(true, scene));
    }

    /** Suspends the top scene under a new one when this tick ends. Its pending events wait with it. */
    public void push(Game scene) {
        sceneChanges.add(new SceneChange(false, scene));
    }

    /** Ends the top scene and resumes the one below when this tick ends. */
    public void pop() {
        sceneChanges.add(new SceneChange(true, null));
    }

    /** Ends the run, and with it the program, once this tick is confirmed. */
    public void quit() {
        play(BuiltInEffects.QUIT);
    }

    /** Does what {@link View#startRun} does, on each machine, once this tick is confirmed. A replay does not repeat it. */
    public Cue startRun(Options options) {
        return play(new BuiltInEffects.StartRun(options));
    }

    /** Does what {@link View#endRun} does, on each machine, once this tick is confirmed. A replay does not repeat it. */
    public Cue endRun() {
        return play(BuiltInEffects.END_RUN);
    }
}
