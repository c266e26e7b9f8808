import org.jspecify.annotations.NullMarked;

/** Replays, rewind, saves and the determinism check. Core finds this module, so most of it needs no code in a game. */
@NullMarked
module dev.tickwork.replay {
    requires transitive dev.tickwork.core;
    requires org.objectweb.asm;
    requires org.objectweb.asm.tree;
    requires org.objectweb.asm.tree.analysis;
    requires org.slf4j;

    exports dev.tickwork.replay;

    uses dev.tickwork.memory.Correction.Source;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.replay.internal.ReplayExtension,
            dev.tickwork.replay.internal.disk.DiskExtension,
            dev.tickwork.replay.internal.live.WatchExtension;
}
