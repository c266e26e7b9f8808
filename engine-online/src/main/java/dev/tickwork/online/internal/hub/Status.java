package dev.tickwork.online.internal.hub;

import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.online.internal.wire.Pages;
import dev.tickwork.online.internal.wire.Traffic;
import dev.tickwork.online.internal.wire.Wire;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A hub's pages for probes and for Prometheus. They are made on the loop's thread, so a stuck hub does not answer. */
public final class Status {
    private static final Pages.Page OK = new Pages.Page(200, "ok\n");

    private final Desk desk;
    private final Directory directory;
    private final Traffic traffic;

    public Status(Desk desk, Directory directory, Traffic traffic) {
        this.desk = desk;
        this.directory = directory;
        this.traffic = traffic;
    }

    public Pages.@Nullable Page health(String path) {
        return switch (path) {
            case "/healthz" -> OK;
            case "/readyz" -> desk.isDraining() ? new Pages.Page(503, "draining\n") : OK;
            default -> null;
        };
    }

    public Pages.@Nullable Page withMetrics(String path) {
        return path.equals("/metrics") ? new Pages.Page(200, metrics()) : health(path);
    }

    private String metrics() {
        StringBuilder out = new StringBuilder();
        one(out, "rooms", "Rooms that are open.", desk.rooms());
        one(out, "players", "Seats that are taken.", desk.players());
        each(out, "connections", "Connections that are open.", "way", Wire.Way.values(), traffic.open);
        one(out, "queued_bytes", "Bytes that wait for slow readers.", traffic.bytesQueued);
        one(out, "draining", "Whether the hub is shutting down.", desk.isDraining() ? 1 : 0);
        one(out, "directory_up", "Whether the table of codes answers.", directory.isUp() ? 1 : 0);
        one(out, "rooms_opened_total", "Rooms that were opened.", desk.roomsOpened());
        one(out, "rooms_failed_total", "Rooms that a fault in the hub closed.", desk.roomsFailed());
        each(out, "refusals_total", "Requests that were refused.", "reason", Reason.values(), traffic.refusals);
        one(out, "cut_off_total", "Connections that broke a limit.", traffic.cutOff);
        one(out, "received_messages_total", "Messages and datagrams received.", traffic.messagesIn);
        one(out, "sent_messages_total", "Messages and datagrams sent.", traffic.messagesOut);
        one(out, "received_bytes_total", "Their bytes, without the transport's.", traffic.bytesIn);
        one(out, "sent_bytes_total", "Their bytes, without the transport's.", traffic.bytesOut);
        return out.toString();
    }

    private static void one(StringBuilder out, String name, String help, long value) {
        out.append(declare(out, name, help) + " " + value + "\n");
    }

    private static <K extends Enum<K>> void each(
            StringBuilder out, String name, String help, String label, K[] keys, Map<K, ? extends Number> values) {
        String full = declare(out, name, help);
        for (K key : keys) {
            Number value = values.get(key);
            out.append(full + "{" + label + "=\"" + key.name().toLowerCase(Locale.ROOT) + "\"} "
                    + (value == null ? 0 : value) + "\n");
        }
    }

    private static String declare(StringBuilder out, String name, String help) {
        String full = "tickwork_hub_" + name;
        out.append("# HELP " + full + " " + help + "\n");
        out.append("# TYPE " + full + (name.endsWith("_total") ? " counter\n" : " gauge\n"));
        return full;
    }
}
