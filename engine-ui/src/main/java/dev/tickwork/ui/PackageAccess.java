package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.input.Control;
import dev.tickwork.ui.internal.UiAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets the module's plugin into this package. {@link UiAccess} finds it by name. */
enum PackageAccess implements UiAccess {
    INSTANCE;

    @Override
    public @Nullable MenuItem step(MenuBox menu, Host host, float realSeconds, Theme theme) {
        return menu.step(host, realSeconds, theme);
    }

    @Override
    public boolean hasSaves(PauseMenu menu) {
        return menu.saves;
    }

    @Override
    public List<Control> openers(PauseMenu menu) {
        return menu.openers;
    }

    @Override
    public int count(Particles burst) {
        return burst.count;
    }

    @Override
    public float life(Particles burst) {
        return burst.maxLife;
    }

    @Override
    public void draw(Particles burst, Canvas canvas, Playing cue, long seed, float age) {
        burst.draw(canvas, cue, seed, age);
    }
}
