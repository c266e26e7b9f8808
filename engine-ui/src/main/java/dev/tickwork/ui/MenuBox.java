package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Maths;
import dev.tickwork.memory.Restorable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of buttons, sliders, toggles and choices, worked by keys, mouse or pad. It may be part of a game's state.
 * Stepping and drawing make no garbage. Each of its texts is a key of the game's translations, looked up as it is drawn.
 *
 * <pre>{@code
 * private final MenuBox menu = new MenuBox(320, 180).title("Caves");
 * private final Button play = menu.button("Play");
 *
 * public void step(Tick tick) {
 *     if (menu.step(tick, CONTROLS) == play) tick.goTo(new Level());
 * }
 * }</pre>
 */
public final class MenuBox implements Restorable {
    private static final int NOTHING = -1;
    private static final int SCROLL_BAR = -2;

    final MenuLayout layout;
    final ArrayList<MenuItem> items = new ArrayList<>();
    String title = "";
    String footer = "";
    int firstRow;
    private final MenuInput input = new MenuInput();
    private @Nullable Button back;
    private int selected;
    private int dragged = NOTHING;

    private transient boolean steppedBySeats;
    private transient @Nullable Sound sound;

    /** Makes an empty menu in the middle of a screen of this many game pixels, with text of a size that suits it. */
    public MenuBox(int screenWidth, int screenHeight) {
        layout = new MenuLayout(screenWidth, screenHeight);
    }

    /** Sets the heading; empty for none. */
    public MenuBox title(String title) {
        this.title = title;
        layout.hasTitle = !title.isEmpty();
        return keepInSight();
    }

    /** Sets a line of small print under the rows; empty for none. */
    public MenuBox footer(String footer) {
        this.footer = footer;
        layout.hasFooter = !footer.isEmpty();
        return keepInSight();
    }

    /** Puts the middle of the top edge at a place on the screen. */
    public MenuBox at(int centerX, int top) {
        layout.place(centerX, top);
        return keepInSight();
    }

    /** Sets the width in game pixels, at most the screen's. Text that does not fit is cut short. */
    public MenuBox width(int width) {
        layout.setWidth(positive(width, "width"));
        return this;
    }

    /** Makes it scroll past this many rows, and not only past the screen's edge. */
    public MenuBox maxRows(int rows) {
        layout.setMaxRows(positive(rows, "number of rows"));
        return keepInSight();
    }

    public Button button(String label) {
        return add(new Button(label));
    }

    /** Adds a button that the back key presses too. */
    public Button backButton(String label) {
        Button button = button(label);
        back = button;
        return button;
    }

    public Slider slider(String label, int min, int max, int value) {
        return add(new Slider(label, min, max, value));
    }

    public Toggle toggle(String label, boolean on) {
        return add(new Toggle(label, on));
    }

    /** Adds a row that holds one of {@code options}, at first the first. */
    public Choice choice(String label, String... options) {
        return add(new Choice(label, List.of(options)));
    }

    /** Removes every row. */
    public void clear() {
        items.clear();
        layout.count = 0;
        back = null;
        selected = 0;
        firstRow = 0;
        dragged = NOTHING;
    }

    /** Returns a row's place from the top, or -1 if it is null or not in this menu. */
    public int indexOf(@Nullable MenuItem item) {
        return items.indexOf(item);
    }

    /** Returns the highlighted row, or null if no row can be used. */
    public @Nullable MenuItem selected() {
        int index = usable();
        return index == NOTHING ? null : items.get(index);
    }

    /** Highlights a row and scrolls to it. */
    public void select(MenuItem item) {
        int index = indexOf(item);
        if (index < 0) {
            throw new IllegalArgumentException("\"" + item.label() + "\" is not in this menu");
        }
        selected = index;
        keepInSight();
    }

    /** Steps with the default theme's sounds. See {@link #step(Tick, MenuControls, Theme)}. */
    public @Nullable MenuItem step(Tick tick, MenuControls controls) {
        return step(tick, controls, Theme.DEFAULT);
    }

    /** Answers the seats for one tick, and returns the button that was pressed, the row that changed, or null. */
    public @Nullable MenuItem step(Tick tick, MenuControls controls, Theme theme) {
        steppedBySeats = true;
        input.read(tick, controls, layout);
        MenuItem used = respond(theme);
        if (sound != null) {
            tick.play(sound);
        }
        return used;
    }

    /** Draws in the default theme. See {@link #draw(Canvas, Theme)}. */
    public void draw(Canvas canvas) {
        draw(canvas, Theme.DEFAULT);
    }

    /**
     * Draws on the screen, and leaves the canvas set to it. While a menu that seats work is drawn, this machine's
     * pointer reaches the game in screen pixels, so that it finds the rows wherever the camera is.
     */
    public void draw(Canvas canvas, Theme theme) {
        if (steppedBySeats) {
            canvas.view().pointOnScreen();
        }
        MenuPainter.paint(canvas.screen(), this, theme);
    }

    /** Called by the engine. It refuses a damaged save now, rather than failing in a later step. */
    @Override
    public void afterRestore() {
        int count = items.size();
        boolean whole = layout.count == count && layout.unit > 0 && dragged < count;
        if (!whole || selected < 0 || selected > count || firstRow < 0 || firstRow > count - layout.rows()) {
            throw new IllegalStateException("a menu's highlight or layout does not fit its rows");
        }
    }

    private @Nullable MenuItem respond(Theme theme) {
        int before = Math.max(0, usable());
        selected = before;
        move(input.direction(MenuInput.UP, MenuInput.DOWN));
        MenuItem used = followPointer();
        MenuItem current = selected();
        if (used == null && current != null) {
            int sideways = input.direction(MenuInput.LEFT, MenuInput.RIGHT);
            boolean changed =
                    input.pressed(MenuInput.ACCEPT) ? current.accept() : sideways != 0 && current.nudge(sideways);
            used = changed ? current : null;
        }
        if (used == null && back != null && back.isEnabled() && input.pressed(MenuInput.BACK)) {
            used = back;
        }
        if (used instanceof Button) {
            sound = used == back ? theme.backSound() : theme.acceptSound();
        } else {
            sound = used != null || selected != before ? theme.moveSound() : null;
        }
        return used;
    }

    /** A press goes round the ends. A repeat stops at them, so that holding a key does not overshoot. */
    private void move(int direction) {
        if (direction == 0) {
            return;
        }
        boolean wraps = input.pressed(MenuInput.UP) || input.pressed(MenuInput.DOWN);
        for (int distance = 1; distance < items.size(); distance++) {
            int index = selected + direction * distance;
            int wrapped = Math.floorMod(index, items.size());
            if ((wraps || index == wrapped) && items.get(wrapped).isEnabled()) {
                selected = wrapped;
                break;
            }
        }
        keepInSight();
    }

    private @Nullable MenuItem followPointer() {
        scrollTo(firstRow);
        boolean clicked = input.pressed(MenuInput.CLICK);
        if (clicked || !input.held(MenuInput.CLICK)) {
            dragged = NOTHING;
        }
        if (dragged == NOTHING && layout.isOnRows(input.x, input.y)) {
            int row = firstRow + (int) ((input.y - layout.rowsTop()) / layout.rowHeight());
            if (input.x >= layout.rowsRight()) {
                dragged = clicked && layout.scrolls() ? SCROLL_BAR : NOTHING;
            } else if (items.get(row).isEnabled() && (clicked || input.pointerMoved)) {
                selected = row;
                if (clicked && click(row)) {
                    return items.get(row);
                }
            }
        }
        return clicked || input.pointerMoved ? drag() : null;
    }

    private boolean click(int row) {
        MenuItem item = items.get(row);
        boolean onValue = input.x >= layout.valueLeft() - MenuLayout.INSET * layout.unit;
        if (item instanceof Slider && onValue) {
            dragged = row;
        }
        boolean onLeftArrow = onValue && input.x < layout.valueLeft() + 2 * MenuLayout.INSET * layout.unit;
        return (item instanceof Choice && onLeftArrow) ? item.nudge(-1) : item.accept();
    }

    private @Nullable MenuItem drag() {
        if (dragged == SCROLL_BAR) {
            float share = (input.y - layout.rowsTop()) / (layout.rows() * layout.rowHeight());
            scrollTo(Math.round(share * items.size() - layout.rows() / 2f));
        } else if (dragged >= 0 && items.get(dragged) instanceof Slider slider && slider.isEnabled()) {
            float share = (input.x - layout.valueLeft()) / (layout.trackRight() - layout.valueLeft());
            return slider.dragTo(share) ? slider : null;
        }
        return null;
    }

    /** Scrolls, and takes the highlight along so that the accept key never presses a row that is out of sight. */
    private void scrollTo(int row) {
        int wanted = Maths.clamp(row, 0, items.size() - layout.rows());
        if (wanted != firstRow) {
            firstRow = wanted;
            selected = Maths.clamp(selected, firstRow, firstRow + layout.rows() - 1);
        }
    }

    /** Shows the highlighted row, and its neighbours where there is room, which tells that there are more. */
    private MenuBox keepInSight() {
        int rows = layout.rows();
        if (rows > 0) {
            int margin = rows > 2 ? 1 : 0;
            int first = Maths.clamp(firstRow, selected + margin - rows + 1, selected - margin);
            firstRow = Maths.clamp(first, 0, items.size() - rows);
        }
        return this;
    }

    /** Returns the highlighted row if it is enabled, or else the next one that is. */
    private int usable() {
        for (int distance = 0; distance < items.size(); distance++) {
            int index = (selected + distance) % items.size();
            if (items.get(index).isEnabled()) {
                return index;
            }
        }
        return NOTHING;
    }

    private <I extends MenuItem> I add(I item) {
        items.add(item);
        layout.count = items.size();
        return item;
    }

    private static int positive(int value, String what) {
        if (value < 1) {
            throw new IllegalArgumentException("A menu's " + what + " is 1 or more, not " + value);
        }
        return value;
    }
}
