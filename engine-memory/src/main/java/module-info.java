import org.jspecify.annotations.NullMarked;

/** Pools, and snapshot, hash, bytes and diff of an object graph. */
@NullMarked
module dev.tickwork.memory {
    requires transitive org.jspecify;
    requires org.slf4j;
    // ReflectionFactory: the only way to create an object whose class has no no-argument constructor.
    requires jdk.unsupported;

    exports dev.tickwork.memory;
    exports dev.tickwork.memory.spi;
}
