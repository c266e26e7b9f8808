package dev.tickwork.memory;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field or record component that an earlier release of its class lacked. While it holds its default it is left
 * out of the hash, so that release's replays still verify. Bytes that lack the field load with the default.
 *
 * <p>The default is what the class's no-argument constructor leaves in the field. In a record, or a class with no such
 * constructor, it is zero, false or null, except that a class's {@code final} object is taken as {@code "new"}.
 *
 * <p>Once released, the mark and the default must stay as they are.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Added {
    /**
     * The default, if it is not the one above: a number, {@code "true"}, a character, a string or an enum constant's
     * name. For other types, {@code "new"} is an empty collection or what the type's no-argument constructor makes.
     */
    String value() default "";
}
