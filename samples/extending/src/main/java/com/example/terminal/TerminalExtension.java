package com.example.terminal;

import dev.tickwork.core.Option;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Devices;
import dev.tickwork.render.Renderer;
import java.util.List;

/** A back end that shows a game in the terminal, and reads its keys from there. */
public final class TerminalExtension implements Extension {
    private static final Option<Boolean> TERMINAL = Option.flag("--terminal", "Play in this terminal. Esc quits.");

    @Override
    public int order() {
        return -11; // Ahead of engine-render-gl, which then opens no window.
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TERMINAL);
    }

    @Override
    public void open(Wiring wiring) {
        if (!wiring.options().has(TERMINAL) || wiring.get(Screen.class).isHeadless()) return;
        Terminal terminal = new Terminal();
        wiring.add(terminal); // At once, so that it is restored even if what follows fails.

        View view = wiring.get(View.class);
        Cells cells = new Cells();
        Renderer renderer = new Renderer(view, cells, TerminalExtension::image, () -> wiring.all(ImageDecoder.class));
        Keyboard keyboard = new Keyboard(wiring.get(Devices.class), wiring.clock());
        wiring.add(renderer);
        wiring.add(new TerminalDisplay(terminal, keyboard, view, renderer, cells));
    }

    private static Pixels image(String name) {
        throw new TickworkException(name + ": the terminal has no image decoder, and draws only shapes and text");
    }
}
