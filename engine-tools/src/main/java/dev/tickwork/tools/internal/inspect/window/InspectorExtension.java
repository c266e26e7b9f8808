package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Option;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import java.util.List;

/** Gives every window the inspector. */
public final class InspectorExtension implements Extension {
    private static final Option<Boolean> INSPECT = Option.flag("--inspect", "Start with the inspector (F4) open.");

    public InspectorExtension() {}

    /** It draws over the engine's overlays and over those of most plug-ins. */
    @Override
    public int order() {
        return 200;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(INSPECT);
    }

    @Override
    public void open(Wiring wiring) {
        wiring.add(new Notes());
    }

    @Override
    public void openRun(Wiring wiring) {
        Notes notes = wiring.get(Notes.class);
        notes.isOpen |= wiring.options().has(INSPECT);
        wiring.add(new InspectorSwitch(wiring, notes));
    }
}
