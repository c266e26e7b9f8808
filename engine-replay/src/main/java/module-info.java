import org.jspecify.annotations.NullMarked;

/** Replays, rewind, saves and the determinism check. Core finds this module, so most of it needs no code in a game. */
@NullMarked
@SuppressWarnings("module") // engine-net is on a higher floor, so it is absent when this compiles.
module dev.tickwork.replay {
    requires transitive dev.tickwork.core;
    requires org.objectweb.asm;
    requires org.objectweb.asm.tree;
    requires org.objectweb.asm.tree.analysis;
    requires org.slf4j;

    exports dev.tickwork.replay;
    exports dev.tickwork.replay.internal to
            dev.tickwork.net;

    uses dev.tickwork.memory.Correction.Source;

    provides dev.tickwork.core.internal.Extension with
            dev.tickwork.replay.internal.ReplayExtension,
            dev.tickwork.replay.internal.live.WatchExtension;
}
