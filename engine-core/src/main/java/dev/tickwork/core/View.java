package dev.tickwork.core;

import dev.tickwork.math.Blend;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What belongs to one machine and is never state. {@code draw} can read it; {@code step} cannot. */
public final class View {
    private static final int MAX_QUEUED = 64;

    private final int width;
    private final int height;
    private final int ticksPerSecond;
    private final Blend blend = new Blend();
    private final Camera camera;
    private final ArrayDeque<ReplayEvent> events = new ArrayDeque<>();
    private final ArrayDeque<Integer> commands = new ArrayDeque<>();
    private Object[] attachments = {};
    private long localSeats = 1;
    private long tick;
    private boolean pointsOnScreen;

    /** Makes the view of a screen of this many game pixels, with seat 0 local. */
    public View(int width, int height) {
        this(width, height, 60);
    }

    /** Makes the view of a game with another tick rate than 60 a second. */
    public View(int width, int height, int ticksPerSecond) {
        this.ticksPerSecond = ticksPerSecond;
        this.width = width;
        this.height = height;
        camera = new Camera(width, height, blend);
    }

    /** Starts a frame that is {@code alpha} of the way into {@code tick}. The engine calls this. */
    public void beginFrame(long tick, float alpha, float elapsedSeconds) {
        this.tick = tick;
        pointsOnScreen = false;
        blend.beginFrame(tick, alpha);
        camera.beginFrame(elapsedSeconds);
    }

    /** Makes the next frame show everything where it is, without gliding there. */
    public void cut() {
        blend.cut();
        camera.cut();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Camera camera() {
        return camera;
    }

    public Blend blend() {
        return blend;
    }

    /** Returns the number of the tick being shown. */
    public long tick() {
        return tick;
    }

    /** Returns the game's tick rate, for animations that are timed in seconds. */
    public int ticksPerSecond() {
        return ticksPerSecond;
    }

    /** Returns the seat that the camera and HUD should serve: the first local one, or 0 for a spectator. */
    public int seat() {
        return localSeats == 0 ? 0 : Long.numberOfTrailingZeros(localSeats);
    }

    /** Returns whether {@code seat} is played on this machine. */
    public boolean isLocal(int seat) {
        return seat >= 0 && seat < Config.MAX_SEATS && (localSeats >> seat & 1) != 0;
    }

    /** Says which seats are played on this machine, one bit each. The engine calls this. */
    public void setLocalSeats(long seats) {
        localSeats = seats;
    }

    /** Until the next frame is drawn, gives the game the pointer in screen pixels, whatever the camera does. */
    public void pointOnScreen() {
        pointsOnScreen = true;
    }

    float pointerX(float screenX) {
        return pointsOnScreen ? screenX : camera.toWorldX(screenX);
    }

    float pointerY(float screenY) {
        return pointsOnScreen ? screenY : camera.toWorldY(screenY);
    }

    /** Queues a request to the time controls for the next frame. Past 64 waiting requests, it is dropped. */
    public void send(ReplayEvent event) {
        if (events.size() < MAX_QUEUED) {
            events.add(event);
        }
    }

    /** Sends a non-zero number to the game as input: one tick reads it from {@link Seat#command()}. */
    public void command(int command) {
        if (commands.size() < MAX_QUEUED) {
            commands.add(command);
        }
    }

    /** Makes a module's object available to {@code draw}, through {@link #attached}. */
    public void attach(Object attachment) {
        attachments = Arrays.copyOf(attachments, attachments.length + 1);
        attachments[attachments.length - 1] = attachment;
    }

    /** Returns the first attached object of a type, or null if there is none. */
    public <A> @Nullable A attached(Class<A> type) {
        for (Object attachment : attachments) {
            if (type.isInstance(attachment)) {
                return type.cast(attachment);
            }
        }
        return null;
    }

    @Nullable
    ReplayEvent nextEvent() {
        return events.poll();
    }

    int nextCommand() {
        Integer command = commands.poll();
        return command == null ? 0 : command;
    }
}
