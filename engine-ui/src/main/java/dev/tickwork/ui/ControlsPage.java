package dev.tickwork.ui;

import dev.tickwork.core.Texts;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.internal.screen.Panel;
import dev.tickwork.ui.internal.settings.Rebinder;
import dev.tickwork.ui.internal.settings.Rebinder.Owner;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The three screens for rebinding: every action, one action's controls, and "press a key". */
final class ControlsPage {
    private static final int WIDTH = 240;
    private static final float LISTEN_SECONDS = 6;
    private static final String HINT = "tickwork.controls.hint";

    /** Null while the page is closed. Texts are made when something changes, and not in every frame. */
    private @Nullable Rebinder rebinder;

    private List<Owner> owners = List.of();
    private List<String> ownerNames = List.of();
    private List<Row> rows = List.of();
    private int owner;
    private String note = "";
    private String language = "";
    private boolean listening;
    private @Nullable Control replaced;
    private float deadline;

    private record Row(
            Enum<?> action,
            String name,
            List<Control> controls,
            List<String> names,
            List<String> chords,
            String summary) {}

    void show(Ui ui, Definition game) {
        if (!ui.page("tickwork.controls.title")) {
            rebinder = null;
            return;
        }
        Texts texts = ui.host.texts();
        Rebinder binder = rebinder;
        if (binder == null || !language.equals(texts.language().tag())) {
            binder = new Rebinder(game, ui.bindings());
            rebinder = binder;
            language = texts.language().tag();
            owners = binder.offered();
            ownerNames = owners.stream()
                    .map(each -> nameOf(texts, each, game.seats()))
                    .toList();
            owner = 0;
            listening = false;
            describe(ui, binder, texts.get(HINT));
        }
        ui.host.screens.tree.current().traits.width = WIDTH;
        int chosen = ui.verbatim().choice(texts.get("tickwork.controls.for"), owner, ownerNames);
        if (chosen != owner) {
            owner = chosen;
            describe(ui, binder, texts.get(HINT));
        }
        ui.list();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (ui.verbatim().detail(row.summary()).page(row.name())) edit(ui, binder, row);
        }
        ui.end();
        ui.anchor(0.5f, 0).color(ui.host.screens.tree.current().theme.dim()).text(note);
        if (ui.button("tickwork.controls.reset")) {
            binder.reset();
            describe(ui, binder, texts.get("tickwork.controls.wereReset"));
        }
        ui.end();
    }

    private void edit(Ui ui, Rebinder binder, Row row) {
        Owner whose = owners.get(owner);
        for (int i = 0; i < row.controls().size(); i++) {
            if (ui.detail("tickwork.controls.change")
                    .verbatim()
                    .button(row.names().get(i))) {
                listenFor(ui, row.controls().get(i));
            }
        }
        for (int i = 0; i < row.chords().size(); i++) {
            ui.enabled(false)
                    .detail("tickwork.controls.fixed")
                    .verbatim()
                    .button(row.chords().get(i));
        }
        if (ui.button(whose.isPad() ? "tickwork.controls.addButton" : "tickwork.controls.addKey")) listenFor(ui, null);
        if (ui.enabled(!row.controls().isEmpty()).button("tickwork.controls.removeAll")) {
            binder.set(whose, row.action(), List.of());
            describe(ui, binder, ui.host.texts().get(HINT));
            ui.closePage();
        }
        Control pressed = listening ? listen(ui, row, whose) : null;
        if (pressed != null) {
            Rebinder.Loss loss = binder.bind(whose, row.action(), replaced, pressed);
            describe(ui, binder, loss == null ? ui.host.texts().get(HINT) : tell(ui, loss, whose, pressed));
            ui.closePage();
        }
        ui.end();
    }

    private void listenFor(Ui ui, @Nullable Control old) {
        listening = true;
        replaced = old;
        deadline = ui.host.screens.seconds + LISTEN_SECONDS;
    }

    /** Returns the control to bind, once there is one. */
    private @Nullable Control listen(Ui ui, Row row, Owner whose) {
        ui.host.screens.tree.current().panel().covered = true;
        Panel prompt = ui.verbatim().open(Panel.Mode.DIALOG, row.name());
        prompt.listens = true;
        ui.anchor(0.5f, 0).label(whose.isPad() ? "tickwork.controls.pressButton" : "tickwork.controls.pressKey");
        ui.bar((deadline - ui.host.screens.seconds) / LISTEN_SECONDS);
        ui.anchor(0.5f, 0).enabled(false).label("tickwork.controls.cancel");
        ui.end();
        Control pressed = prompt.heard;
        prompt.heard = null;
        if (pressed == null) {
            listening = ui.host.screens.seconds < deadline;
            return null;
        }
        boolean cancels = pressed == Key.ESCAPE
                || ui.host.screens.openers.contains(pressed)
                || (pressed == Pad.B && !whose.isPad());
        listening = !cancels && !whose.takes(pressed);
        return cancels || listening ? null : pressed;
    }

    private void describe(Ui ui, Rebinder binder, String newNote) {
        Texts texts = ui.host.texts();
        Owner whose = owners.get(owner);
        note = newNote;
        rows = ui.bindings().actions().stream()
                .map(action -> {
                    List<Control> controls = binder.controls(whose, action);
                    List<String> names = controls.stream()
                            .map(control -> nameOf(ui, control))
                            .toList();
                    List<String> chords = binder.chords(whose, action).stream()
                            .map(chord -> nameOf(ui, chord))
                            .toList();
                    String all = Stream.concat(names.stream(), chords.stream()).collect(Collectors.joining(", "));
                    String summary = all.isEmpty() ? texts.get("tickwork.controls.none") : all;
                    return new Row(action, texts.get(Rebinder.nameOf(action)), controls, names, chords, summary);
                })
                .toList();
    }

    private static String tell(Ui ui, Rebinder.Loss loss, Owner whose, Control taken) {
        String action = ui.host.texts().get(Rebinder.nameOf(loss.action()));
        if (!loss.owner().equals(whose)) {
            action = ui.format("tickwork.controls.ofPlayer")
                    .with("action", action)
                    .with("count", loss.owner().player() + 1)
                    .toString();
        }
        Control gained = loss.gained();
        String key = gained != null
                ? "tickwork.controls.moved"
                : loss.isBare() ? "tickwork.controls.lostLast" : "tickwork.controls.lost";
        return ui.format(key)
                .with("action", action)
                .with("control", nameOf(ui, gained != null ? gained : taken))
                .toString();
    }

    private static String nameOf(Texts texts, Owner owner, int seats) {
        if (owner.isPad()) return texts.get("tickwork.controls.gamepad");
        if (seats == 1) return texts.get("tickwork.controls.keyboard");
        return texts.format("tickwork.controls.playerKeys")
                .with("count", owner.player() + 1)
                .toString();
    }

    private static String nameOf(Ui ui, Chord chord) {
        return chord.controls().stream().map(control -> nameOf(ui, control)).collect(Collectors.joining(" + "));
    }

    private static String nameOf(Ui ui, Control control) {
        String name = ui.host
                .devices
                .nameOf(control)
                .replaceFirst("^(Left|Right|Up|Down)$", "$1 Arrow")
                .replaceFirst("^Pad (?=Left$|Right$|Up$|Down$)", "D-pad ")
                .replaceFirst("^Pad ", "");
        return ui.host.texts().get(name);
    }
}
