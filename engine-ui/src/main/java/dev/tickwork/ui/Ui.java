package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Texts;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Control;
import dev.tickwork.ui.internal.screen.Kind;
import dev.tickwork.ui.internal.screen.Panel;
import dev.tickwork.ui.internal.screen.Panel.Mode;
import dev.tickwork.ui.internal.screen.TextEdit;
import dev.tickwork.ui.internal.screen.Tree;
import dev.tickwork.ui.internal.screen.Widget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Screens that belong to this machine. Declare them in every {@code draw}, and each widget returns what the player did:
 *
 * <pre>{@code
 * Ui ui = Ui.of(canvas);
 * ui.menu("Caves");
 * if (ui.button("Play")) ui.send(new Play());
 * if (ui.button("Quit")) ui.view().endRun();
 * ui.end();
 * }</pre>
 *
 * <p>A label that is a {@code String} is a key for {@link Texts}, and shows as it is if there is no such key. Lengths
 * are in {@linkplain Theme#unit units}, which are pixels on a screen of 320 by 180. The methods that return this object
 * adjust the next widget or container. A steady screen makes no garbage.
 */
public final class Ui {
    private static final int SLIDER_STEPS = 20;

    final UiHost host;
    private final Tree tree;
    private final Map<Class<?>, Object> locals = new HashMap<>();
    private boolean entered;

    /** Draws a {@link #custom} widget, in the screen's pixels. */
    @FunctionalInterface
    public interface Picture<T> {
        void draw(Canvas canvas, T subject, float x, float y, float width, float height);
    }

    Ui(UiHost host) {
        this.host = host;
        tree = host.screens.tree;
    }

    /** Returns the window's screens, ready to be drawn on {@code canvas}. */
    public static Ui of(Canvas canvas) {
        Ui found = canvas.view().find(Ui.class);
        Ui ui = found != null ? found : UiHost.detached(canvas.view());
        ui.host.drawOn(canvas);
        return ui;
    }

    // Screens. One that is opened inside another keeps that one's seat and theme.

    /** Opens a framed screen that has the focus. It takes the keys and buttons that work it, and the game gets the rest. */
    public void menu(CharSequence title) {
        open(Mode.MENU, title);
    }

    /** Opens a menu that covers the others and takes all of its players' input. */
    public void dialog(CharSequence title) {
        open(Mode.DIALOG, title);
    }

    /** Opens a framed screen beside live play. It takes only clicks, its hotkeys, and keys while a field is typed in. */
    public void panel(CharSequence title) {
        open(Mode.PLAIN, title);
    }

    /** Opens a {@link #panel} with no frame. Clicks between its widgets reach the game. */
    public void hud() {
        open(Mode.HUD, "");
    }

    /**
     * Adds a button that opens a page in place of this screen, and returns whether the page is open. If it is, add the
     * page's widgets and call {@link #end}, which adds a Back button.
     */
    public boolean page(CharSequence title) {
        Widget button = labelled(Kind.BUTTON, title);
        button.open |= button.takePress();
        if (!button.open) return false;
        Panel below = button.panel();
        if (below.takesKeys()) {
            below.covered = true;
            tree.next.anchorX = below.traits.anchorX;
            tree.next.anchorY = below.traits.anchorY;
        }
        Panel page =
                id(button.identity()).verbatim().open(below.mode == Mode.DIALOG ? Mode.DIALOG : Mode.MENU, button.text);
        page.opener = button;
        page.shade = below.shade;
        return true;
    }

    /** Closes the page that is being declared, from the next frame on. It still needs its {@link #end}. */
    public void closePage() {
        Widget opener = tree.current().panel().opener;
        if (opener == null) throw new IllegalStateException("closePage() belongs between page(...) and its end()");
        opener.open = false;
    }

    /** Returns whether the player asked to leave this screen, by Esc or the pad's B. Asking makes the screen take those. */
    public boolean back() {
        Panel panel = tree.current().panel();
        boolean pressed = panel.backPressed;
        panel.wantsBack = true;
        panel.backPressed = false;
        return pressed;
    }

    /** Ends what was opened last. Ending the outermost screen draws it, and leaves the canvas set to the screen. */
    public void end() {
        if (tree.current() instanceof Panel page && page.opener != null) {
            boolean clicked = button("tickwork.ui.back");
            if (back() || clicked) closePage();
        }
        Widget closed = tree.pop();
        if (closed.tabBar != null) closed.tabBar.mendOpenTab();
        if (!tree.isOpen()) host.paint();
    }

    // Containers. Each needs an end().

    /** Opens a row, which runs from right to left in a language that does. */
    public void row() {
        tree.push(tree.add(Kind.ROW, ""));
    }

    /** Opens a column. A screen is one already. */
    public void column() {
        tree.push(tree.add(Kind.COLUMN, ""));
    }

    /** Opens a grid of equal columns, which fills row by row. */
    public void grid(int columns) {
        if (columns < 1) throw new IllegalArgumentException("A grid needs at least 1 column, not " + columns);
        Widget grid = tree.add(Kind.GRID, "");
        grid.value = columns;
        tree.push(grid);
    }

    /** Opens a column that scrolls. Unless it is given a {@link #height}, it grows to six rows. */
    public void list() {
        list(false);
    }

    /** Opens a {@link #list} that fills from the bottom and keeps showing its end, unless the player scrolls away. */
    public void log() {
        list(true);
    }

    /** Opens a column that works as one button, and returns whether it was pressed. It always needs its {@link #end}. */
    public boolean card() {
        Widget card = tree.add(Kind.CARD, "");
        tree.push(card);
        return card.takePress();
    }

    /** Adds a tab to this container's bar, and returns whether it is the open one. If so, add its widgets next. */
    public boolean tab(CharSequence label) {
        return tree.addTab(label, textOf(label));
    }

    // Things to look at.

    /** Adds a text, which wraps. */
    public void label(CharSequence label) {
        CharSequence text = textOf(label);
        text(text);
    }

    /** Adds a text that is never looked up, such as a player's. More can be appended until the screen ends. */
    public StringBuilder text(CharSequence text) {
        return tree.add(Kind.LABEL, "").text.append(text);
    }

    /** Adds a large, centred text. */
    public void heading(CharSequence label) {
        labelled(Kind.HEADING, label);
    }

    public void image(Sprite sprite, float width, float height) {
        width(width).height(height);
        tree.add(Kind.IMAGE, "").sprite = sprite;
    }

    /** Adds a bar that is {@code share} full, from 0 to 1. */
    public void bar(float share) {
        tree.add(Kind.BAR, "").share = share > 0 ? Math.min(1, share) : 0;
    }

    /** Adds a small gap to a column. In a row, it takes up the spare width. */
    public void space() {
        tree.add(Kind.SPACE, "");
    }

    /** Adds a box that the game draws itself. A {@code picture} that uses only its arguments makes no garbage. */
    public <T> void custom(float width, float height, T subject, Picture<T> picture) {
        width(width).height(height);
        CustomDrawer.attach(tree.add(Kind.CUSTOM, ""), subject, picture);
    }

    // Things to work.

    /** Returns whether it was pressed. */
    public boolean button(CharSequence label) {
        return labelled(Kind.BUTTON, label).takePress();
    }

    /** Returns {@code on}, or its opposite if the player has just switched it. */
    public boolean toggle(CharSequence label, boolean on) {
        Widget toggle = labelled(Kind.TOGGLE, label);
        boolean now = on != toggle.takePress();
        toggle.value = now ? 1 : 0;
        return now;
    }

    /** Returns {@code value}, or what the player has just moved it to. A wide range goes in about 20 steps. */
    public int slider(CharSequence label, int value, int min, int max) {
        return slider(label, value, min, max, (int) Math.max(1, ((long) max - min) / SLIDER_STEPS));
    }

    /** Returns {@code value}, or what the player has just moved it to, by a multiple of {@code step}. */
    public int slider(CharSequence label, int value, int min, int max, int step) {
        if (min > max || step < 1) {
            throw new IllegalArgumentException("The slider \"" + label + "\" needs a min up to its max and a step of"
                    + " at least 1, not " + min + ", " + max + " and " + step);
        }
        return labelled(Kind.SLIDER, label).slide(value, min, max, step);
    }

    /** Returns the index of the chosen option: {@code index}, unless the player has just changed it. With none, it is dimmed. */
    public int choice(CharSequence label, int index, List<? extends CharSequence> options) {
        if (options.isEmpty()) enabled(false);
        Widget choice = labelled(Kind.CHOICE, label);
        int steps = choice.takeSteps();
        int chosen = steps == 0 ? index : Math.floorMod(index + steps, options.size());
        for (int i = 0; i < options.size(); i++) {
            CharSequence option = options.get(i);
            boolean isKey = option instanceof String && !choice.traits.verbatim;
            choice.offer(isKey ? host.texts().get(option.toString()) : option, i == chosen);
        }
        return chosen;
    }

    /** Returns the chosen constant. {@code VERY_HARD} has the label "Very hard", unless its {@code toString} says otherwise. */
    @SuppressWarnings("EnumOrdinal")
    public <E extends Enum<E>> E choice(CharSequence label, E value) {
        EnumLabels labels = host.labelsOf(value.getDeclaringClass());
        return value.getDeclaringClass().cast(labels.constants().get(choice(label, value.ordinal(), labels.names())));
    }

    /**
     * Adds a line to type in, and returns {@code text}, or a new string if the player has just changed it. While they
     * are typing, the field shows its own copy. A {@link #detail} is its hint.
     *
     * @param maxLength the most characters that it takes, in code points
     */
    public String textField(CharSequence label, String text, int maxLength) {
        Widget field = labelled(Kind.FIELD, label);
        TextEdit edit = field.edit();
        if (!host.screens.isEditing(field)) edit.show(text);
        settle(field, maxLength);
        return edit.changed ? edit.text.toString() : text;
    }

    /** Adds a line to type in, which the engine keeps. Returns it, once, when the player presses Enter, and else null. */
    public @Nullable String prompt(CharSequence hint, int maxLength) {
        detail(hint);
        Widget field = tree.add(Kind.FIELD, hint);
        TextEdit edit = field.edit();
        edit.isPrompt = true;
        settle(field, maxLength);
        if (!entered) return null;
        String line = edit.text.toString().strip();
        edit.clear();
        return line.isEmpty() ? null : line;
    }

    /** Returns whether the player has just pressed Enter in the last text field. */
    public boolean entered() {
        return entered;
    }

    /**
     * Adds a square that holds an item or nothing, and returns the number of the slot whose item was just dropped on it,
     * or -1. An item that is clicked, or put back where it was, is dropped on its own slot.
     *
     * @param number 0 or more, and different for each slot that shows
     * @param amount how many it holds, which shows if it is over 1
     */
    public int slot(int number, @Nullable Sprite item, int amount) {
        if (number < 0) throw new IllegalArgumentException("A slot's number is 0 or more, not " + number);
        Widget slot = id(number).tree.add(Kind.SLOT, "");
        slot.value = number;
        slot.sprite = item;
        slot.amount = amount;
        return slot.takeDrop();
    }

    // Adjustments to whatever is added or opened next.

    public Ui width(float units) {
        tree.next.width = length(units);
        return this;
    }

    public Ui height(float units) {
        tree.next.height = length(units);
        return this;
    }

    /** Sets the room between a container's widgets. The default is 2. */
    public Ui gap(float units) {
        tree.next.gap = length(units);
        return this;
    }

    /** Places a screen in the window, a widget in its spare room, or a text in its width. (0, 1) is the bottom left. */
    public Ui anchor(float x, float y) {
        if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) {
            throw new IllegalArgumentException("An anchor goes from 0 to 1, not (" + x + ", " + y + ")");
        }
        tree.next.anchorX = x;
        tree.next.anchorY = y;
        return this;
    }

    /** Dims it and makes it ignore input, with all that is inside it, unless {@code enabled}. */
    public Ui enabled(boolean enabled) {
        tree.next.enabled = enabled;
        return this;
    }

    /** Sets the colour of a text or a bar, or the tint of an image or an item, as 0xRRGGBB. */
    public Ui color(int color) {
        tree.next.color = color & 0xFFFFFF;
        return this;
    }

    /** Gives it, and all that is inside it, another look. */
    public Ui theme(Theme theme) {
        tree.next.theme = theme;
        return this;
    }

    /** Gives it a note that shows when the pointer or the focus rests on it. */
    public Ui tooltip(CharSequence note) {
        tree.next.tooltip.setLength(0);
        tree.next.tooltip.append(textOf(note));
        return this;
    }

    /** Gives a button a second text at its far end, such as a price, or a text field a hint. */
    public Ui detail(CharSequence text) {
        tree.next.detail.setLength(0);
        tree.next.detail.append(textOf(text));
        return this;
    }

    /** Makes a key or a pad's button press it, or start typing in it, wherever the focus is. Call it again for another. */
    public Ui hotkey(Control control) {
        tree.next.hotkeys.add(control);
        return this;
    }

    /** Keeps the strings that it is given from here on from being looked up, since they are a player's. */
    public Ui verbatim() {
        tree.next.verbatim = true;
        return this;
    }

    /** Makes a text field show stars, and refuse to be copied from. */
    public Ui secret() {
        tree.next.secret = true;
        return this;
    }

    /** Identifies it by a number rather than by its label, so that it keeps the focus when its label or its place changes. */
    public Ui id(long id) {
        tree.next.id = id;
        tree.next.hasId = true;
        return this;
    }

    /** Makes a screen answer only the controls of one seat's player, and {@link #send} from that seat. */
    public Ui seat(int seat) {
        if (seat < 0) throw new IllegalArgumentException("Seats are numbered from 0, not " + seat);
        tree.next.seat = seat;
        return this;
    }

    // What screens work with.

    /** Sends a message to {@code step}, from the open screen's seat if it has one. A playback sends nothing. */
    public boolean send(Record message) {
        return host.send(tree.isOpen() ? tree.current().panel().seat : -1, message);
    }

    /** Returns this window's one object of a class, made on first use: a home for what is neither state nor stored. */
    public <T> T local(Class<T> type, Supplier<T> maker) {
        return local(type, maker, Supplier::get);
    }

    /** Hands the maker an argument, so that it need capture nothing, which would be garbage. */
    <A, T> T local(Class<T> type, A argument, Function<A, T> maker) {
        Object kept = locals.get(type);
        if (kept == null) {
            kept = Objects.requireNonNull(maker.apply(argument));
            locals.put(type, kept);
        }
        return type.cast(kept);
    }

    /** Returns a key's text to fill in, as a label: {@code ui.label(ui.format("coins").with("count", 3))}. */
    public Texts.Phrase format(String key) {
        return host.texts().format(key);
    }

    public View view() {
        return host.view;
    }

    /** Returns the volumes, the scaling and fullscreen. A change takes effect at once, and lasts. */
    public Settings settings() {
        return host.settings;
    }

    /** Returns the player's controls. A change takes effect at once, and lasts. */
    public Bindings bindings() {
        return host.bindings;
    }

    /** Opens the pause menu, as Esc does. */
    public void openPauseMenu() {
        PauseScreen pause = host.view.find(PauseScreen.class);
        if (pause != null) pause.ask();
    }

    Panel open(Mode mode, CharSequence title) {
        Panel outer = tree.isOpen() ? tree.current().panel() : null;
        Panel panel = (Panel) labelled(Kind.PANEL, title);
        host.begin(panel, mode, outer);
        return panel;
    }

    private void list(boolean followsEnd) {
        Widget list = tree.add(Kind.LIST, "");
        list.followsEnd = followsEnd;
        tree.push(list);
    }

    private void settle(Widget field, int maxLength) {
        if (field.open) local(PadKeyboard.class, PadKeyboard::new).show(this, field);
        float size = field.theme.textSize() * host.screens.unit;
        field.edit().settle(host.canvas(), field.theme.font(), size, maxLength, field.traits.secret);
        entered = field.edit().entered;
    }

    private Widget labelled(Kind kind, CharSequence label) {
        CharSequence text = textOf(label);
        Widget widget = tree.add(kind, label);
        widget.text.append(text);
        return widget;
    }

    private CharSequence textOf(CharSequence label) {
        return label instanceof String key && !tree.next.verbatim ? host.texts().get(key) : label;
    }

    private static float length(float units) {
        if (!(units >= 0 && Float.isFinite(units))) {
            throw new IllegalArgumentException("A length is 0 or more units, not " + units);
        }
        return units;
    }
}
