package com.example.terminal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Display;
import dev.tickwork.render.Renderer;
import dev.tickwork.render.Viewport;

/** Fits each frame to the terminal, at two pixels to a character cell. */
final class TerminalDisplay implements Display {
    private final Terminal terminal;
    private final Keyboard keyboard;
    private final View view;
    private final Renderer renderer;
    private final Cells cells;
    private final Viewport viewport = new Viewport();
    private final StringBuilder output = new StringBuilder();

    TerminalDisplay(Terminal terminal, Keyboard keyboard, View view, Renderer renderer, Cells cells) {
        this.terminal = terminal;
        this.keyboard = keyboard;
        this.view = view;
        this.renderer = renderer;
        this.cells = cells;
    }

    @Override
    public boolean poll() {
        return keyboard.accept(terminal.read());
    }

    @Override
    public Canvas begin() {
        return renderer.begin();
    }

    @Override
    public int end() {
        Terminal.Size size = terminal.size();
        int rows = size.rows() - 1; // The cursor rests on the last row, where the engine prints.
        cells.clear(size.columns(), rows);
        viewport.fit(view.width(), view.height(), size.columns(), 2 * rows, Scaling.LETTERBOX);
        return renderer.end(viewport);
    }

    @Override
    public void present() {
        output.setLength(0);
        cells.appendChanges(output);
        terminal.write(output);
    }

    @Override
    public int refreshRate() {
        return 30;
    }
}
