package dev.tickwork.tools.internal.inspect.command;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.replay.RunHistory;
import dev.tickwork.tools.internal.inspect.query.Expression;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers {@code --print}. */
final class Table implements Question {
    private final Typed typed;
    private final List<Expression> fields;
    private final @Nullable Path file;

    Table(Typed typed, @Nullable Path file) {
        this.typed = typed;
        this.file = file;
        fields = typed.explaining(() -> Expression.parseAll(typed.text()));
        if (file != null) AtomicFiles.checkWritable(file);
    }

    @Override
    public void answer(Walk walk, RunHistory history, Map<String, String> pairs) {
        List<Expression> columns = typed.explaining(() -> findColumns(walk));
        walk.restart();
        if (file == null) {
            write(walk, columns, System.out, pairs);
            return;
        }
        // The rows that lead up to a failed check are the ones that explain it, so the file is kept.
        List<DesyncException> failed = new ArrayList<>();
        AtomicFiles.write(file, channel -> {
            try {
                write(walk, columns, Channels.newOutputStream(channel), pairs);
            } catch (DesyncException e) {
                failed.add(e);
            }
        });
        if (!failed.isEmpty()) throw failed.get(0);
    }

    /** Plays until each field has been seen, so that a mistyped one is refused before any row is printed. */
    private List<Expression> findColumns(Walk walk) {
        Map<Expression, List<Expression>> seen = new HashMap<>();
        do {
            for (Expression field : fields) {
                if (seen.containsKey(field)) continue;
                List<Expression> parts = field.coordinatesIn(walk.simulation());
                if (field.hasFoundItsFields()) seen.put(field, parts);
            }
        } while (seen.size() < fields.size() && walk.next());
        List<Expression> columns = new ArrayList<>();
        for (Expression field : fields) {
            field.requireItsFields();
            columns.addAll(seen.getOrDefault(field, List.of()));
        }
        return columns;
    }

    private void write(Walk walk, List<Expression> columns, OutputStream out, Map<String, String> pairs) {
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out, StandardCharsets.UTF_8);
        long rows = 0;
        try {
            try {
                csv.writeRecord(row("tick", columns, Expression::text));
                do {
                    Simulation now = walk.simulation();
                    csv.writeRecord(typed.explaining(
                            () -> row(Long.toString(now.tick()), columns, column -> column.textIn(now))));
                    rows++;
                } while (walk.next());
            } finally {
                pairs.put("rows", Long.toString(rows));
                csv.flush();
            }
        } catch (IOException | UncheckedIOException e) {
            throw new TickworkException(file + ": cannot be written (" + e.getMessage() + ")", e);
        }
    }

    private static List<String> row(String first, List<Expression> columns, Function<Expression, String> cell) {
        return Stream.concat(Stream.of(first), columns.stream().map(cell)).toList();
    }
}
