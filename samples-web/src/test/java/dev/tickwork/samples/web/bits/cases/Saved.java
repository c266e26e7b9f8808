package dev.tickwork.samples.web.bits.cases;

import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.util.List;

/** A state that holds one value. */
public final class Saved {
    private Object value;

    private Saved() {}

    /** Returns the state's hash and bytes, then what loads from those and its bytes in turn. */
    public static Object andLoaded(Object value) {
        Saved state = new Saved();
        state.value = value;
        States states = new States(StateTypes.of(Saved.class));
        byte[] bytes = states.toBytes(state);
        Saved copy = states.fromBytes(bytes, Saved.class);
        return List.of(states.hash(state), bytes, Text.of(copy.value), states.toBytes(copy));
    }
}
