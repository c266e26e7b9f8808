package dev.tickwork.ui.dialogue;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.memory.Restorable;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.internal.dialogue.Pages;
import dev.tickwork.ui.internal.dialogue.Wrapping;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link Conversation} at the bottom of the screen, typing it out a page at a time. It is game state and makes
 * no garbage.
 *
 * <pre>{@code
 * private final DialogueBox talk = new DialogueBox(flags, Act.USE, Act.UP, Act.DOWN);
 *
 * public void step(Tick tick) {
 *   if (talk.step(tick, tick.seat(0))) return;
 *   if (tick.seat(0).pressed(Act.USE)) talk.start(KEEPER);
 * }
 * }</pre>
 *
 * Pages are cut by counting characters, never by a font, so a line takes the same presses on every machine. Drawing
 * then wraps each page in the real font. A translation is cut into as many pages as the sheet's own text has.
 */
public final class DialogueBox implements Restorable {
    /** The pointer selects choice n by the seat's command {@code POINT_AT - n}. */
    static final int POINT_AT = -100;

    /** The share of a row that is left for text beside a portrait, in sixteenths. */
    private static final int BESIDE_PORTRAIT = 14;

    private static final int TICKS_PER_BLIP = 4;
    private static final int TICKS_PER_PILOT_PRESS = 12;

    private final Conversation conversation;
    private final Enum<?> confirm;
    private final Enum<?> up;
    private final Enum<?> down;
    private int columns = 52;
    private int rows = 3;
    private float charactersPerSecond = 50;
    private @Nullable Sound blip;

    /** The conversation's turn that the fields below describe. */
    private int turn;

    private int pageStart;
    private int typedEnd;

    /** Characters earned but not yet typed. It is negative during the pause after punctuation. */
    private float credit;

    private int selected;

    /** The seat last stepped and its pointer in the world, which only drawing can place on the screen. */
    int seatIndex;

    float pointerX;
    float pointerY;

    private transient @Nullable BoxPainter painter = new BoxPainter();
    private transient @Nullable Pages pages = new Pages();

    /**
     * Creates a closed box.
     *
     * @param confirm the action that finishes the typing, turns the page and takes a choice; bind a mouse button too
     */
    public DialogueBox(Flags flags, Enum<?> confirm, Enum<?> up, Enum<?> down) {
        conversation = new Conversation(flags);
        this.confirm = confirm;
        this.up = up;
        this.down = down;
    }

    /** Sets how much a page holds, which also sizes the box. The default, 52 characters by 3 rows, suits 320 pixels. */
    public DialogueBox page(int columns, int rows) {
        if (columns < 8 || columns > 200 || rows < 1 || rows > 20) {
            throw new IllegalArgumentException(
                    "A page has 8 to 200 columns and 1 to 20 rows, not " + columns + " and " + rows);
        }
        this.columns = columns;
        this.rows = rows;
        return this;
    }

    /** Sets the typing speed. The default is 50, and infinity shows each page at once. */
    public DialogueBox speed(float charactersPerSecond) {
        if (!(charactersPerSecond > 0)) {
            throw new IllegalArgumentException("A typing speed is above 0, not " + charactersPerSecond);
        }
        this.charactersPerSecond = charactersPerSecond;
        return this;
    }

    /** Sets a short sound to repeat while typing, at a pitch that differs from speaker to speaker. */
    public DialogueBox blip(@Nullable Sound blip) {
        this.blip = blip;
        return this;
    }

    /** Opens at a sheet's first line. */
    public void start(Dialogue dialogue) {
        conversation.start(dialogue);
    }

    /** Opens at the line with an id. */
    public void start(Dialogue dialogue, String id) {
        conversation.start(dialogue, id);
    }

    public Conversation conversation() {
        return conversation;
    }

    public boolean isOpen() {
        return conversation.isRunning();
    }

    /** Returns whether a page is still being typed. */
    public boolean isTyping() {
        return isOpen() && typedEnd() < pageEnd();
    }

    /** Returns whether the choices are showing: the line has some on offer, and its last page is typed. */
    public boolean isChoosing() {
        return conversation.choiceCount() > 0 && typedEnd() == text().length();
    }

    /** Returns the index of the highlighted choice, as {@link Conversation#choice} counts. */
    public int selected() {
        return isCurrent() ? Math.max(0, Math.min(selected, conversation.choiceCount() - 1)) : 0;
    }

    /** Advances by a tick. Returns whether the box was open, in which case the game should leave this input alone. */
    public boolean step(Tick tick, Seat seat) {
        if (!isOpen()) return false;
        seatIndex = seat.index();
        pointerX = seat.pointerX();
        pointerY = seat.pointerY();
        // A new line ignores this tick's press, which may be the one that opened the box.
        if (isCurrent()) obey(seat);
        if (!isCurrent()) {
            turn = conversation.turn;
            selected = 0;
            turnTo(0);
        }
        if (isTyping()) type(tick);
        return true;
    }

    private void obey(Seat seat) {
        if (isChoosing()) {
            int count = conversation.choiceCount();
            int pointed = POINT_AT - seat.command();
            int move = (seat.pressed(down) ? 1 : 0) - (seat.pressed(up) ? 1 : 0);
            selected = pointed >= 0 && pointed < count ? pointed : Math.floorMod(selected() + move, count);
        }
        if (!seat.pressed(confirm)) return;
        if (isTyping()) typedEnd = pageEnd();
        else if (pageEnd() < text().length()) turnTo(Wrapping.skipBlanks(text(), pageEnd()));
        else if (isChoosing()) conversation.choose(selected());
        else conversation.advance();
    }

    private void turnTo(int start) {
        pageStart = start;
        typedEnd = start;
        credit = 0;
    }

    private void type(Tick tick) {
        String text = text();
        int end = pageEnd();
        typedEnd = typedEnd();
        credit += charactersPerSecond * tick.seconds();
        boolean speaking = credit > 0;
        while (credit >= 1 && typedEnd < end) {
            typedEnd = Wrapping.nextCharacter(text, typedEnd, end);
            credit -= Pages.typingCost(text, typedEnd);
        }
        if (blip != null && speaking && tick.every(TICKS_PER_BLIP)) {
            tick.play(blip)
                    .pitch(0.8f
                            + 0.05f
                                    * Math.floorMod(
                                            conversation.line().speaker().hashCode(), 9));
        }
    }

    /** Plays the box for an autopilot: waits for the typing, turns pages, and takes a choice or the nearest to it. */
    public void autopilot(Pilot pilot, int choice) {
        if (!isOpen() || isTyping()) return;
        int wanted = isChoosing() ? Math.max(0, Math.min(choice, conversation.choiceCount() - 1)) : selected();
        pilot.tapEvery(TICKS_PER_PILOT_PRESS, wanted == selected() ? confirm : wanted < selected() ? up : down);
    }

    /** Draws the box in the default theme, if it is open. */
    public void draw(Canvas canvas) {
        draw(canvas, Theme.DEFAULT);
    }

    /** Draws the box over all that was drawn before, if it is open. The canvas is then in the world, on layer 0. */
    public void draw(Canvas canvas, Theme theme) {
        if (painter == null) painter = new BoxPainter();
        canvas.flush();
        if (!isOpen()) return;
        painter.draw(canvas.screen(), this, theme);
        canvas.flush();
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    // The offsets are clamped as they are read, since a line may have been shortened since a save.

    int pageStart() {
        return isCurrent() && pageStart >= 0 && pageStart < text().length() ? pageStart : 0;
    }

    int pageEnd() {
        if (pages == null) pages = new Pages();
        return pages.lastingEnd(text(), pageStart(), pageColumns(), rows);
    }

    int endOfPageAt(int start) {
        return Pages.end(text(), start, pageColumns(), rows);
    }

    private int pageColumns() {
        return conversation.wantsPortrait() ? columns * BESIDE_PORTRAIT / 16 : columns;
    }

    int typedEnd() {
        return isCurrent() ? Math.max(pageStart(), Math.min(typedEnd, pageEnd())) : 0;
    }

    private boolean isCurrent() {
        return turn == conversation.turn;
    }

    private String text() {
        return conversation.line().text();
    }

    @Override
    public void afterRestore() {
        page(columns, rows).speed(charactersPerSecond);
        Objects.requireNonNull(conversation.flags());
        Objects.requireNonNull(confirm);
        Objects.requireNonNull(up);
        Objects.requireNonNull(down);
    }
}
