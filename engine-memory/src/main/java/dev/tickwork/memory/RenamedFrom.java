package dev.tickwork.memory;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets bytes written before a field, class or enum constant was renamed still open. Hashes keep using the first name
 * listed, so the rename breaks no replay either.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface RenamedFrom {
    /**
     * The earlier names, oldest first. For a class, a simple name means the same package and enclosing class; give the
     * full binary name ({@code com.example.Game$Ball}) if it moved.
     */
    String[] value();
}
