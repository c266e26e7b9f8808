package dev.tickwork.tools.internal.inspect.command;

import dev.tickwork.replay.RunHistory;
import dev.tickwork.tools.internal.inspect.query.Expression;
import java.util.Map;

/** Answers {@code --when}. */
final class FirstTick implements Question {
    private final Typed typed;
    private final Expression condition;

    FirstTick(Typed typed) {
        this.typed = typed;
        condition = typed.explaining(() -> Expression.parse(typed.text()));
    }

    @Override
    public void answer(Walk walk, RunHistory history, Map<String, String> pairs) {
        pairs.put("when", typed.explaining(() -> {
            do {
                if (condition.holdsIn(walk.simulation()))
                    return Long.toString(walk.simulation().tick());
            } while (walk.next());
            condition.requireItsFields();
            return "never";
        }));
    }
}
