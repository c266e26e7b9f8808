import org.jspecify.annotations.NullMarked;

/** Tiled maps, Aseprite sprites and ASCII maps. */
@NullMarked
module dev.tickwork.assets {
    requires transitive dev.tickwork.core;
    requires transitive dev.tickwork.physics;
    requires transitive dev.tickwork.rigid;
    requires com.fasterxml.jackson.core;
    requires com.github.luben.zstd_jni;
    requires java.xml;
    requires org.slf4j;

    exports dev.tickwork.assets;

    opens dev.tickwork.assets to
            dev.tickwork.memory;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.assets.internal.AssetsExtension;
}
