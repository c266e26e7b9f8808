package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Control;
import dev.tickwork.input.Interceptor;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells whose a control is, among the players at one machine, and what a player's own keys mean in a menu. */
final class PlayerControls {
    private final Bindings bindings;
    private final InputFocus focus;
    private final int players;

    /** For each bound key and mouse button, the players who have it, one bit each. */
    private final Map<Control, Long> owners = new HashMap<>();

    private final Map<Control, Command> meanings = new HashMap<>();
    private long playersWithKeys;
    private int mousePlayer;
    private int studied = -1;

    PlayerControls(Bindings bindings, InputFocus focus, int players) {
        this.bindings = bindings;
        this.focus = focus;
        this.players = players;
    }

    boolean isBound(Control control) {
        return bindings.isBound(control);
    }

    boolean isAtKeyboard(int player) {
        study();
        return player == 0 || (playersWithKeys >> player & 1) != 0;
    }

    /** A key that nobody has is the first player's. */
    boolean owns(int player, int pad, Control control) {
        if (player == Panel.ANYONE) return true;
        if (pad != Interceptor.NO_PAD) return focus.playerOf(pad) == player;
        study();
        if (control instanceof Mouse) return player == mousePlayer;
        Long bits = owners.get(control);
        return bits == null ? player == 0 : (bits >> player & 1) != 0;
    }

    @Nullable
    Command commandOf(Panel panel, Control control) {
        Command usual = Command.of(control, panel.mode == Panel.Mode.DIALOG && panel.player == Panel.ANYONE);
        if (usual != null || panel.player == Panel.ANYONE) return usual;
        study();
        return meanings.get(control);
    }

    private void study() {
        if (studied == bindings.revision()) return;
        studied = bindings.revision();
        owners.clear();
        meanings.clear();
        playersWithKeys = 0;
        mousePlayer = 0;
        for (int player = players - 1; player >= 0; player--) {
            Control spare = null;
            boolean canAccept = player == 0;
            for (Enum<?> action : bindings.actions()) {
                Command meaning = meaningOf(action);
                for (Control control : bindings.controls(player, action)) {
                    if (control instanceof Pad) continue;
                    owners.put(control, owners.getOrDefault(control, 0L) | 1L << player);
                    playersWithKeys |= 1L << player;
                    if (control instanceof Mouse) {
                        mousePlayer = player;
                    } else if (meaning != null) {
                        meanings.putIfAbsent(control, meaning);
                    } else if (spare == null) {
                        spare = control;
                    }
                    canAccept |= meaning == Command.ACCEPT || Command.of(control, false) == Command.ACCEPT;
                }
            }
            if (!canAccept && spare != null) meanings.putIfAbsent(spare, Command.ACCEPT);
        }
    }

    /** An action means what its pad control or the first player's key does, or else the direction in its name. */
    private @Nullable Command meaningOf(Enum<?> action) {
        List<Control> controls = bindings.controls(0, action);
        for (int pass = 0; pass < 2; pass++) {
            for (Control control : controls) {
                Command meaning = (control instanceof Pad) == (pass == 0) ? Command.of(control, false) : null;
                if (meaning != null) return meaning;
            }
        }
        for (Command direction : Command.values()) {
            if (direction.isDirection()
                    && action.name().toUpperCase(Locale.ROOT).endsWith(direction.name())) {
                return direction;
            }
        }
        return null;
    }
}
