package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Config;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Texts;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.EffectPlayer;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.ui.internal.screen.Panel;
import dev.tickwork.ui.internal.screen.Screens;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ties a window's screens to its run: whose they are, whether they answer, and where their messages go. */
final class UiHost implements Overlay {
    private static final float DIALOG_SHADE = 0.55f;

    /** For a view that has no window behind it, such as the sync test's. Its screens lay out, and never answer. */
    private static final ThreadLocal<@Nullable Ui> DETACHED = new ThreadLocal<>();

    final View view;
    final Screens screens;
    final Settings settings;
    final Bindings bindings;
    final Devices devices;
    private final @Nullable Run run;
    private final InputFocus focus;
    private final Map<Class<?>, EnumLabels> enums = new HashMap<>();
    private @Nullable Canvas canvas;

    /** Whether these are a tool's screens, which answer in a playback too, and which no language mirrors. */
    private boolean isTool;

    UiHost(View view, @Nullable Run run, Devices devices, Bindings bindings, Settings settings, InputFocus focus) {
        this(view, Theme.unit(view.width(), view.height()), run, devices, bindings, settings, focus);
    }

    private UiHost(
            View view,
            int unit,
            @Nullable Run run,
            Devices devices,
            Bindings bindings,
            Settings settings,
            InputFocus focus) {
        this.view = view;
        this.run = run;
        this.focus = focus;
        this.devices = devices;
        this.bindings = bindings;
        this.settings = settings;
        Definition game = view.find(Definition.class);
        Theme theme = game == null ? null : game.feature(Theme.class);
        screens = new Screens(
                unit,
                theme == null ? Theme.DEFAULT : theme,
                devices,
                bindings,
                focus,
                game == null ? 1 : game.seats(),
                this::play);
    }

    @SuppressWarnings("ReferenceEquality")
    static Ui detached(View view) {
        Ui ui = DETACHED.get();
        if (ui == null || ui.host.view != view) {
            ui = new Ui(new UiHost(
                    view, null, new Devices(), new Bindings(), new Settings(Scaling.LETTERBOX), new FixedFocus(true)));
            DETACHED.set(ui);
        }
        return ui;
    }

    /** Returns a second host for the same window, whose unit is one pixel of the canvas that it is given. */
    UiHost forTool() {
        UiHost tool = new UiHost(view, 1, run, devices, bindings, settings, new FixedFocus(false));
        tool.isTool = true;
        return tool;
    }

    private record FixedFocus(boolean isCaptured) implements InputFocus {
        @Override
        public void setCaptured(boolean captured) {}
    }

    void drawOn(Canvas target) {
        canvas = target;
        screens.mirrored = !isTool && texts().language().isRightToLeft();
    }

    Canvas canvas() {
        return Objects.requireNonNull(canvas, "Get the Ui with Ui.of(canvas), in draw");
    }

    Texts texts() {
        return view.texts();
    }

    EnumLabels labelsOf(Class<? extends Enum<?>> type) {
        EnumLabels labels = enums.get(type);
        if (labels == null) {
            labels = EnumLabels.of(type);
            enums.put(type, labels);
        }
        return labels;
    }

    /** Readies a panel for its widgets. */
    void begin(Panel panel, Panel.Mode mode, @Nullable Panel outer) {
        panel.mode = mode;
        panel.seat = panel.traits.seat >= 0 || outer == null ? panel.traits.seat : outer.seat;
        boolean isLocal = view.isLocal(panel.seat);
        panel.player = panel.seat < 0 ? Panel.ANYONE : isLocal ? focus.playerAt(panel.seat) : panel.seat;
        panel.live = (outer == null ? isTool || answers() : outer.live) && (panel.seat < 0 || isLocal);
        panel.hasNeighbours = isLocal && hasAnotherLocalSeat(panel.seat);
        panel.shade = DIALOG_SHADE;
        panel.opener = null;
        panel.covered = panel.wantsBack = panel.listens = false;
        screens.opened(panel);
        screens.tree.push(panel);
    }

    private boolean hasAnotherLocalSeat(int own) {
        for (int seat = 0; seat < Config.MAX_SEATS; seat++) {
            if (seat != own && view.isLocal(seat)) return true;
        }
        return false;
    }

    void paint() {
        screens.paint(canvas());
        if (run == null) screens.finish(null);
    }

    boolean send(int seat, Record message) {
        return answers() && (seat < 0 ? view.send(message) : view.send(seat, message));
    }

    private boolean answers() {
        return run != null && !run.driver().isPlayback();
    }

    private void play(Screens.Blip blip, Theme theme) {
        Sound sound = switch (blip) {
            case MOVE -> theme.moveSound();
            case ACCEPT -> theme.acceptSound();
            case BACK -> theme.backSound();
        };
        EffectPlayer effects = view.find(EffectPlayer.class);
        if (sound != null && effects != null) effects.play(sound);
    }

    /** A later overlay may excuse it, and the frame must then be able to end. */
    @Override
    public boolean excuses(RuntimeException fault) {
        screens.abandon();
        return false;
    }

    @Override
    public void drawUnderScene(Canvas target) {
        screens.freeze(target);
    }

    @Override
    public void drawOverlay(Canvas target) {
        screens.paintDialogs(target);
    }
}
