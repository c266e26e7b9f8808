package dev.tickwork.memory.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.memory.StateException;
import java.lang.reflect.Field;
import org.junit.jupiter.api.Test;

class FinalFieldsTest {
    /** Every JDK refuses a record's fields in the way that a later one will refuse any final field. */
    private record Purse(int gold) {}

    @Test
    void aRefusedFinalFieldNamesTheOptionThatAllowsIt() throws NoSuchFieldException {
        Field gold = Purse.class.getDeclaredField("gold");
        gold.setAccessible(true);
        assertThatThrownBy(() -> FieldAccessCompiler.setterOf(gold))
                .isInstanceOf(StateException.class)
                .hasMessageContainingAll("Purse.gold", "--enable-final-field-mutation");
    }
}
