import org.jspecify.annotations.NullMarked;

/** Pools, and snapshot, hash, bytes and diff of an object graph. */
@NullMarked
@SuppressWarnings("module") // The modules named below are on higher floors, so they are absent when this compiles.
module dev.tickwork.memory {
    requires transitive org.jspecify;
    requires org.slf4j;
    // ReflectionFactory: the only way to create an object whose class has no no-argument constructor.
    requires jdk.unsupported;

    exports dev.tickwork.memory;
    exports dev.tickwork.memory.internal to
            dev.tickwork.ecs,
            dev.tickwork.replay;
}
