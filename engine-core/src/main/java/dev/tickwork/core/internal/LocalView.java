package dev.tickwork.core.internal;

import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.View;
import dev.tickwork.math.Blend;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The view, with what only the engine does to it. */
public final class LocalView implements View {
    private static final int MAX_QUEUED = 64;

    private final int width;
    private final int height;
    private final int ticksPerSecond;
    private final Blend blend = new Blend();
    private final ViewCamera camera;
    private final ArrayDeque<ReplayEvent> events = new ArrayDeque<>();
    private final ArrayDeque<Integer> commands = new ArrayDeque<>();
    private Object[] attachments = {};
    private long localSeats = 1;
    private long tick;
    private boolean pointsOnScreen;
    private boolean seatsAsked;

    /** Makes the view of a screen of this many game pixels, with seat 0 local. */
    public LocalView(int width, int height, int ticksPerSecond) {
        this.ticksPerSecond = ticksPerSecond;
        this.width = width;
        this.height = height;
        camera = new ViewCamera(width, height, blend);
    }

    /** Starts a frame that is {@code alpha} of the way into {@code tick}. */
    public void beginFrame(long tick, float alpha, float elapsedSeconds) {
        this.tick = tick;
        pointsOnScreen = false;
        blend.beginFrame(tick, alpha);
        camera.beginFrame(elapsedSeconds);
    }

    @Override
    public void cut() {
        blend.cut();
        camera.cut();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public ViewCamera camera() {
        return camera;
    }

    @Override
    public float alpha() {
        return blend.alpha();
    }

    public Blend blend() {
        return blend;
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public int ticksPerSecond() {
        return ticksPerSecond;
    }

    @Override
    public int seat() {
        seatsAsked = true;
        return localSeats == 0 ? 0 : Long.numberOfTrailingZeros(localSeats);
    }

    @Override
    public boolean isLocal(int seat) {
        seatsAsked = true;
        return seat >= 0 && seat < RunConfig.MAX_SEATS && (localSeats >> seat & 1) != 0;
    }

    /** Returns whether anything has asked which seats are local since the last call. */
    public boolean takeSeatsAsked() {
        boolean asked = seatsAsked;
        seatsAsked = false;
        return asked;
    }

    /** Says which seats are played on this machine, one bit each. */
    public void setLocalSeats(long seats) {
        localSeats = seats;
    }

    @Override
    public void pointOnScreen() {
        pointsOnScreen = true;
    }

    public float pointerX(float screenX) {
        return pointsOnScreen ? screenX : camera.toWorldX(screenX);
    }

    public float pointerY(float screenY) {
        return pointsOnScreen ? screenY : camera.toWorldY(screenY);
    }

    @Override
    public void send(ReplayEvent event) {
        if (events.size() < MAX_QUEUED) {
            events.add(event);
        }
    }

    @Override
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

    /** Forgets the requests and commands that wait. */
    public void dropRequests() {
        events.clear();
        commands.clear();
    }

    public @Nullable ReplayEvent nextEvent() {
        return events.poll();
    }

    public int nextCommand() {
        Integer command = commands.poll();
        return command == null ? 0 : command;
    }
}
