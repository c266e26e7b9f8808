package dev.tickwork.core.internal.view;

import dev.tickwork.core.Config;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Font;
import dev.tickwork.core.Options;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.Texts;
import dev.tickwork.core.View;
import dev.tickwork.core.internal.messages.Mailroom;
import dev.tickwork.core.internal.text.LocalTexts;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.math.Blend;
import dev.tickwork.math.Position;
import java.util.ArrayDeque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The view, with what only the engine does to it. */
public final class LocalView implements View {
    private static final int MAX_QUEUED = 1024;

    private final int width;
    private final int height;
    private final int ticksPerSecond;
    private final Blend blend = new Blend();
    private final ViewCamera camera;
    private final ArrayDeque<ReplayEvent> events = new ArrayDeque<>();
    private final ArrayDeque<Integer> commands = new ArrayDeque<>();
    private final RunRequests runs;
    private final Function<Class<?>, @Nullable Object> roles;
    private @Nullable Texts texts;
    private Mailroom mail;
    private long localSeats = 1;
    private int firstSeat;
    private long tick;
    private boolean pointsOnScreen;
    private boolean seatsAsked;

    // A full queue is warned of once, until it has emptied.
    private boolean droppedEvent;
    private boolean droppedCommand;

    /** Makes a game's view, with seat 0 local. {@code roles} gives the part that plays a role, or null. */
    public LocalView(Definition game, RunRequests runs, Function<Class<?>, @Nullable Object> roles) {
        this.runs = runs;
        this.roles = roles;
        mail = Mailroom.pretending(game);
        ticksPerSecond = game.ticksPerSecond();
        width = game.width();
        height = game.height();
        camera = new ViewCamera(width, height, blend);
    }

    /** Starts a frame that is {@code alpha} of the way into {@code tick}. */
    public void beginFrame(long tick, float alpha, float elapsedSeconds) {
        this.tick = tick;
        pointsOnScreen = false;
        blend.beginFrame(tick, alpha);
        camera.beginFrame(elapsedSeconds);
    }

    /** Says which tick is shown, whether or not it will be drawn. */
    public void setTick(long tick) {
        this.tick = tick;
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
        if (isLocal(firstSeat)) return firstSeat;
        return localSeats == 0 ? 0 : Long.numberOfTrailingZeros(localSeats);
    }

    @Override
    public boolean isLocal(int seat) {
        seatsAsked = true;
        return seat >= 0 && seat < Config.MAX_SEATS && (localSeats >> seat & 1) != 0;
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

    /** Says which seat this machine's first player has. */
    public void setFirstSeat(int seat) {
        firstSeat = seat;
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
        } else if (!droppedEvent) {
            droppedEvent = true;
            warnFull("View.send", event.kind());
        }
    }

    @Override
    public void command(int command) {
        if (!offerCommand(command) && !droppedCommand) {
            droppedCommand = true;
            warnFull("View.command", command);
        }
    }

    @Override
    public boolean offerCommand(int command) {
        return command == 0 || (commands.size() < MAX_QUEUED && commands.add(command));
    }

    private static void warnFull(String method, Object dropped) {
        LoggerFactory.getLogger(View.class)
                .warn(
                        "{} dropped {}, and will drop others until there is room: {} are waiting, which is the limit."
                                + " Send fewer at a time.",
                        method,
                        dropped,
                        MAX_QUEUED);
    }

    public void setMailroom(Mailroom real) {
        mail = real;
    }

    @Override
    public boolean send(int seat, Record message) {
        return mail.send(seat, message);
    }

    @Override
    public String seatName(int seat) {
        return mail.seatName(seat);
    }

    @Override
    public String playerName(int player) {
        return mail.playerName(player);
    }

    @Override
    public void setPlayerName(int player, String name) {
        mail.setPlayerName(player, name);
    }

    @Override
    public <P extends Record> P profile(int player, Class<P> type) {
        return mail.profile(player, type);
    }

    public int waitingCommands() {
        return commands.size();
    }

    @Override
    public <R> @Nullable R find(Class<R> role) {
        return role.cast(roles.apply(role));
    }

    @Override
    public Texts texts() {
        if (texts == null) texts = find(Texts.class);
        if (texts == null) texts = View.super.texts();
        return texts;
    }

    @Override
    public Font fallbackFont() {
        return texts() instanceof LocalTexts local ? local.font() : Font.BUILT_IN;
    }

    @Override
    public void startRun(Options options) {
        runs.startRun(options);
    }

    @Override
    public void endRun() {
        runs.endRun();
    }

    @Override
    public @Nullable Ending lastEnding() {
        return runs.lastEnding();
    }

    @Override
    public float x(Position position) {
        return blend.x(position);
    }

    @Override
    public float y(Position position) {
        return blend.y(position);
    }

    /** Forgets the requests and commands that wait. */
    public void dropRequests() {
        events.clear();
        commands.clear();
    }

    public @Nullable ReplayEvent nextEvent() {
        droppedEvent &= !events.isEmpty();
        return events.poll();
    }

    public int nextCommand() {
        droppedCommand &= !commands.isEmpty();
        Integer command = commands.poll();
        return command == null ? 0 : command;
    }
}
