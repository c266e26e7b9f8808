package dev.tickwork.core.internal.loop;

import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.messages.LocalMail;
import dev.tickwork.core.internal.text.LocalTexts;
import dev.tickwork.core.internal.view.LocalView;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FrameStats;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** Builds what outlives a run, wires the extensions to it, and takes each run from its options to its first tick. */
final class Machine {
    final Parts parts = new Parts();
    final FrameStats stats = new FrameStats();
    final CurrentRun run;
    final LocalView view;
    final LocalPlayers players;
    final TimeControls time;
    final Stage stage;
    final AssetScope assets;

    private final Definition game;
    private final Clock clock;
    private final List<Extension> extensions;
    private final Ticks ticks;
    private final LocalMail mail;
    private final LocalTexts texts;
    private final List<Preparation> waitingFor = new ArrayList<>();
    private boolean begun;

    Machine(Definition game, Platform platform, List<Extension> extensions, Options options) {
        this.game = game;
        this.extensions = extensions;
        clock = platform.clock();
        Wiring own = parts.wiring(options, clock, Integer.MIN_VALUE, false);
        run = new CurrentRun(game, platform.assets(), options);
        view = new LocalView(game, run, parts::findForView);
        ticks = new Ticks(run, parts, view);
        mail = new LocalMail(game, own, () -> run.isHeadless() || run.hasAutopilot());
        view.setMailroom(mail);
        players = new LocalPlayers(game, run, ticks, view, clock, mail);
        time = new TimeControls(game, clock, run, parts, view, players);
        stage = new Stage(run, own, parts, view, time.timeline, players, stats);
        assets = new AssetScope(run, parts, stage, clock);
        List.of(game, run, view, view.blend(), ticks, players, players.devices, players.bindings, time.timeline, stage)
                .forEach(own::add);
        Settings settings = new Settings(game.scaling());
        texts = new LocalTexts(settings, platform::languages, () -> (Catalog) parts.findForView(Catalog.class));
        List.of(own, stats, settings, texts, mail, platform.storage(game)).forEach(own::add);
    }

    /** Lets each extension add its parts: for the window too, if this is the first run. */
    void openRun() {
        begun = false;
        run.checkOptions();
        mail.openRun();
        texts.follow(run.options());
        for (Extension extension : extensions) {
            if (run.isFirst()) {
                extension.open(parts.wiring(run.options(), clock, extension.order(), false));
            }
            extension.openRun(parts.wiring(run.options(), clock, extension.order(), true));
        }
        if (!run.isHeadless() && stage.window() == null) {
            throw new TickworkException(
                    "Nothing can open a window: add the dependency dev.tickwork:engine-render-gl, or pass --headless");
        }
        waitingFor.clear();
        waitingFor.addAll(parts.all(Preparation.class));
        prepare();
    }

    /** Gives the preparations a turn, and starts the run once all are done. */
    void prepare() {
        waitingFor.removeIf(Preparation::prepare);
        if (waitingFor.isEmpty()) {
            start();
        } else {
            stage.setStatus(waitingFor.get(0).status());
        }
    }

    /** Returns whether every part has started the current run. */
    boolean hasBegun() {
        return begun;
    }

    private void start() {
        boolean followsAnother = run.hasSimulation();
        // Live coding may have replaced the game's classes since the window opened.
        Simulation built = Simulation.start(followsAnother ? run.simulation().definition() : game, run.config());
        run.built(built, players);
        players.beginRun();
        if (followsAnother) {
            players.discardPresses();
            time.restoreNormalSpeed();
            view.dropRequests();
            view.cut();
        }
        for (RunListener listener : parts.all(RunListener.class)) listener.start(built);
        ticks.watch(built);
        run.limitIfUnattended(run.driver() instanceof LocalPlayers);
        for (RunListener listener : parts.all(RunListener.class)) listener.started(built);
        begun = true;
        view.setTick(built.tick());
        assets.load();
        ticks.playOpeningEffects(built);
        time.reset();
    }
}
