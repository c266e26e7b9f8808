import org.jspecify.annotations.NullMarked;

/** Entities, plain-class components and queries. */
@NullMarked
module dev.tickwork.ecs {
    requires transitive dev.tickwork.memory;

    exports dev.tickwork.ecs;

    opens dev.tickwork.ecs to
            dev.tickwork.memory;
}
