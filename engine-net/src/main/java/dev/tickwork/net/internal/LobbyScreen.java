package dev.tickwork.net.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Run;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.MatchStatus.Player;
import dev.tickwork.math.Trig;
import dev.tickwork.ui.Theme;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player sees of the network: the lobby, and a line when the match is held up. */
final class LobbyScreen implements FrameListener, Overlay {
    private static final Theme THEME = Theme.DEFAULT;
    private static final int MAX_ROWS = 8;
    private static final int READY = 0x6FDC7C;
    private static final int WARNING = 0xFFB347;

    private final MatchStatus match;
    private final Run run;
    private final String game;
    private float seconds;

    LobbyScreen(MatchStatus match, Run run, String game) {
        this.match = match;
        this.run = run;
        this.game = game;
    }

    @Override
    public void frame(float realSeconds) {
        seconds += realSeconds;
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        float size = Drawing.OfText.DEFAULT_SIZE * Theme.unit(canvas.width(), canvas.height());
        if (!match.hasStarted() && !run.isOver()) {
            drawLobby(canvas, size);
        }
        String trouble = match.trouble();
        if (trouble != null) {
            float width = canvas.textWidth(Font.BUILT_IN, size, trouble, 0, trouble.length()) + 2 * size;
            float y = canvas.height() - 3 * size;
            canvas.rect(canvas.width() / 2f, y, width, 2 * size)
                    .centered()
                    .rounded(size / 2)
                    .color(Colors.BLACK)
                    .alpha(0.8f);
            canvas.text(trouble, canvas.width() / 2f, y).size(size).centered().color(WARNING);
        }
    }

    private void drawLobby(Canvas canvas, float size) {
        List<Player> players = match.players();
        boolean isIn = !players.isEmpty() || match.spectators() > 0;
        int wanted = isIn ? Math.max(match.playersNeeded(), players.size()) : 0;
        float line = size * 1.5f;
        int rows = Math.min(wanted, Math.min(MAX_ROWS, Math.max(1, (int) (canvas.height() / line) - 7)));
        float width = Math.min(canvas.width() - size, 26 * size);
        float height = (rows + 5.5f) * line;
        float middle = canvas.width() / 2f;
        float left = middle - width / 2;
        float top = Math.round((canvas.height() - height) / 2);
        canvas.rect(0, 0, canvas.width(), canvas.height()).color(Colors.BLACK).alpha(0.6f);
        canvas.rect(left, top, width, height).rounded(size / 2).color(THEME.panel());
        canvas.rect(left, top, width, height)
                .rounded(size / 2)
                .outline(size / 8)
                .color(THEME.edge());
        canvas.text(game, middle, top + line).size(size).centered().color(THEME.accent());
        canvas.text(match.address(), middle, top + 2 * line)
                .size(size)
                .centered()
                .color(THEME.dim());
        for (int row = 0; row < rows; row++) {
            drawRow(
                    canvas,
                    row < players.size() ? players.get(row) : null,
                    left + size,
                    width - 2 * size,
                    top + (row + 3.25f) * line,
                    size);
        }
        long missing =
                match.playersNeeded() - players.stream().filter(Player::isReady).count();
        String status = !isIn ? "Connecting" : missing > 0 ? "Waiting for " + missing + " more" : "Starting";
        String watching = match.spectators() == 0 ? "" : ", " + match.spectators() + " watching";
        canvas.text(status + watching, middle, top + height - 1.25f * line)
                .size(size)
                .centered()
                .color(THEME.text())
                .alpha(0.8f + 0.2f * Trig.sin(4 * seconds));
    }

    private void drawRow(Canvas canvas, @Nullable Player player, float left, float width, float y, float size) {
        boolean ready = player != null && player.isReady();
        Drawing.OfShape light = canvas.circle(left + size / 2, y, size * 0.375f).color(ready ? READY : THEME.dim());
        if (player == null) {
            light.outline(size / 8);
        }
        String label = player == null ? "Open seat" : player.label();
        canvas.text(label, left + 1.5f * size, y)
                .size(size)
                .anchor(0, 0.5f)
                .color(player == null ? THEME.dim() : THEME.text());
        if (player != null) {
            String note = player.seat() == match.seat() ? "you" : ready ? "ready" : "loading";
            canvas.text(note, left + width, y)
                    .size(size)
                    .anchor(1, 0.5f)
                    .color(player.seat() == match.seat() ? THEME.accent() : THEME.dim());
        }
    }
}
