package dev.tickwork.ui.dialogue;

import dev.tickwork.core.Sprite;
import dev.tickwork.ui.dialogue.Dialogue.Choice;
import dev.tickwork.ui.dialogue.Dialogue.Line;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A walk through a {@link Dialogue}: the current line and the choices on offer. It is game state and makes no garbage.
 * A {@link DialogueBox} has one; use one alone to show dialogue in your own way.
 */
public final class Conversation {
    private final Flags flags;
    private @Nullable Dialogue dialogue;

    /** Lines are remembered by id, so that a save outlives rows being added to the sheet. */
    private @Nullable String lineId;

    /** The id of the last line that named a portrait. */
    private @Nullable String portraitId;

    /** Changes with every move, even back to the same line. */
    int turn;

    /** Creates one that is not running, and that will test and set the given flags. */
    public Conversation(Flags flags) {
        this.flags = flags;
    }

    public Flags flags() {
        return flags;
    }

    /** Starts at a sheet's first line. */
    public void start(Dialogue dialogue) {
        start(dialogue, dialogue.lines().get(0).id());
    }

    /** Starts at the line with an id. */
    public void start(Dialogue dialogue, String id) {
        if (dialogue.find(id) == null) throw new IllegalArgumentException(dialogue + ": no line has the id " + id);
        this.dialogue = dialogue;
        portraitId = null;
        goTo(id);
    }

    /** Returns whether there is a current line. One that was deleted from the sheet since a save counts as the end. */
    public boolean isRunning() {
        return find(lineId) != null;
    }

    /** Returns the sheet being walked, or null after the end. */
    public @Nullable Dialogue dialogue() {
        return dialogue;
    }

    /**
     * Returns the current line.
     *
     * @throws IllegalStateException unless it {@link #isRunning}
     */
    public Line line() {
        Line line = find(lineId);
        if (line == null) throw new IllegalStateException("The conversation is not running");
        return line;
    }

    /** Returns the picture to show, or null. It depends on which files this machine has, so use it only to draw. */
    public @Nullable Sprite portrait() {
        Line line = find(portraitId);
        return line == null || dialogue == null ? null : dialogue.sheet().portrait(line.portrait());
    }

    /** Returns whether the sheet asks for a portrait here, whether or not its file exists. */
    boolean wantsPortrait() {
        return find(portraitId) != null;
    }

    /** Returns how many of the current line's choices the flags allow. */
    public int choiceCount() {
        Line line = find(lineId);
        return line == null ? 0 : offered(line);
    }

    /** Returns one of the choices on offer, from 0 to {@code choiceCount() - 1}. */
    public Choice choice(int index) {
        int toSkip = Objects.checkIndex(index, choiceCount());
        List<Choice> choices = line().choices();
        for (int i = 0; ; i++) {
            if (flags.meet(choices.get(i).conditions()) && toSkip-- == 0) return choices.get(i);
        }
    }

    /** Takes one of the choices on offer. */
    public void choose(int index) {
        Choice choice = choice(index);
        flags.apply(choice.sets());
        goTo(choice.next());
    }

    /**
     * Leaves a line that offers no choice.
     *
     * @throws IllegalStateException if it offers some
     */
    public void advance() {
        if (choiceCount() > 0) throw new IllegalStateException("This line has choices: call choose");
        goTo(line().next());
    }

    /** Stops at once. */
    public void end() {
        turn++;
        dialogue = null;
        lineId = null;
        portraitId = null;
    }

    private void goTo(String id) {
        Line line = find(id);
        // The bound ends a loop of lines that are all passed over.
        for (int left = dialogue == null ? 0 : dialogue.lines().size(); line != null && left >= 0; left--) {
            if (flags.meet(line.conditions()) && enter(line)) return;
            line = find(line.next());
        }
        end();
    }

    /** Returns false if the line has nothing to show. */
    private boolean enter(Line line) {
        turn++;
        lineId = line.id();
        if (!line.portrait().isEmpty()) portraitId = line.portrait().equalsIgnoreCase("none") ? null : line.id();
        flags.apply(line.sets());
        return !line.text().isEmpty() || offered(line) > 0;
    }

    private int offered(Line line) {
        int count = 0;
        for (int i = 0; i < line.choices().size(); i++) {
            if (flags.meet(line.choices().get(i).conditions())) count++;
        }
        return count;
    }

    private @Nullable Line find(@Nullable String id) {
        return dialogue == null || id == null ? null : dialogue.find(id);
    }
}
