package dev.tickwork.net.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.internal.Host;
import dev.tickwork.math.Trig;
import dev.tickwork.net.internal.match.Session;
import dev.tickwork.net.internal.wire.Message.Player;
import dev.tickwork.net.internal.wire.Message.Roster;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.internal.DebugOverlay;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What a player sees of the network: the lobby, a line when the match is held up, and figures in the debug overlay. */
final class NetScreen {
    private static final Theme THEME = Theme.DEFAULT;
    private static final int MAX_ROWS = 8;
    private static final int READY = 0x6FDC7C;
    private static final int WARNING = 0xFFB347;

    private final Host host;
    private final Session session;
    private final String where;
    private final Rate sent;
    private final Rate received;
    private final Rate rollbacks;
    private final Rate repeatedTicks;
    private float sinceSample;
    private float seconds;

    /** How fast a counter grew over the last second. */
    private static final class Rate {
        final LongSupplier counter;
        long last;
        double perSecond;

        Rate(LongSupplier counter) {
            this.counter = counter;
        }

        void sample(float elapsed) {
            long now = counter.getAsLong();
            perSecond = (double) (now - last) / elapsed;
            last = now;
        }
    }

    NetScreen(Host host, Session session, String where) {
        this.host = host;
        this.session = session;
        this.where = where;
        sent = new Rate(session::bytesSent);
        received = new Rate(session::bytesReceived);
        rollbacks = new Rate(session::rollbacks);
        repeatedTicks = new Rate(session::repeatedTicks);
        DebugOverlay overlay = host.plugin(DebugOverlay.class);
        if (overlay != null) {
            overlay.add(this::describe);
        }
    }

    void frame(float realSeconds) {
        seconds += realSeconds;
        sinceSample += realSeconds;
        if (sinceSample >= 1) {
            List.of(sent, received, rollbacks, repeatedTicks).forEach(rate -> rate.sample(sinceSample));
            sinceSample = 0;
        }
    }

    private void describe(DebugOverlay.Lines lines) {
        lines.add("ping").append(session.pingMillis()).append(" ms");
        lines.add("predicted")
                .append(Math.max(0, host.simulation().tick() - session.confirmedTick()))
                .append(" ticks");
        lines.add("rollbacks")
                .append(rollbacks.perSecond, 0)
                .append("/s, depth ")
                .append(rollbacks.perSecond == 0 ? 0 : repeatedTicks.perSecond / rollbacks.perSecond, 0);
        lines.add("net in").append(received.perSecond / 1000, 1).append(" kB/s");
        lines.add("net out").append(sent.perSecond / 1000, 1).append(" kB/s");
    }

    void draw(Canvas canvas) {
        float size = Drawing.OfText.DEFAULT_SIZE * Theme.unit(canvas.width(), canvas.height());
        if (!session.hasStarted() && !host.isOver()) {
            drawLobby(canvas, size);
        }
        String trouble = session.trouble();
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
        Roster roster = session.roster();
        List<Player> players = roster.players();
        boolean isIn = !players.isEmpty() || roster.spectators() > 0;
        int wanted = isIn ? Math.max(roster.needed(), players.size()) : 0;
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
        canvas.text(host.definition().name(), middle, top + line)
                .size(size)
                .centered()
                .color(THEME.accent());
        canvas.text(where, middle, top + 2 * line).size(size).centered().color(THEME.dim());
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
                roster.needed() - players.stream().filter(Player::isReady).count();
        String status = !isIn ? "Connecting" : missing > 0 ? "Waiting for " + missing + " more" : "Starting";
        String watching = roster.spectators() == 0 ? "" : ", " + roster.spectators() + " watching";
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
        String label = player == null ? "Open seat" : Session.label(player.name(), player.seat());
        canvas.text(label, left + 1.5f * size, y)
                .size(size)
                .anchor(0, 0.5f)
                .color(player == null ? THEME.dim() : THEME.text());
        if (player != null) {
            String note = player.seat() == session.seat() ? "you" : ready ? "ready" : "loading";
            canvas.text(note, left + width, y)
                    .size(size)
                    .anchor(1, 0.5f)
                    .color(player.seat() == session.seat() ? THEME.accent() : THEME.dim());
        }
    }
}
