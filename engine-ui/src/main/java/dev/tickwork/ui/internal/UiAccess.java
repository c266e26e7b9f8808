package dev.tickwork.ui.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.internal.Access;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.input.Control;
import dev.tickwork.ui.MenuBox;
import dev.tickwork.ui.MenuItem;
import dev.tickwork.ui.Particles;
import dev.tickwork.ui.PauseMenu;
import dev.tickwork.ui.Theme;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What this module's plugin needs of its public classes, and games must not come to depend on. */
public interface UiAccess {
    UiAccess UI = Access.implementedBy("dev.tickwork.ui.PackageAccess", UiAccess.class);

    /** The most particles alive at once. Past that, the oldest bursts give way to new ones. */
    int MAX_PARTICLES = 8192;

    /** Answers this machine's devices for one frame, for a menu that is not state. */
    @Nullable
    MenuItem step(MenuBox menu, Host host, float realSeconds, Theme theme);

    boolean hasSaves(PauseMenu menu);

    List<Control> openers(PauseMenu menu);

    int count(Particles burst);

    /** Returns the longest that a particle lives, in seconds. */
    float life(Particles burst);

    /** Draws one burst as it is {@code age} seconds after {@code cue}. */
    void draw(Particles burst, Canvas canvas, Playing cue, long seed, float age);
}
