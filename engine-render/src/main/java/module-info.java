import org.jspecify.annotations.NullMarked;

/** The canvas, batching, atlases and text layout, for any back end. A game needs nothing here. */
@NullMarked
module dev.tickwork.render {
    requires transitive dev.tickwork.core;
    requires org.slf4j;

    exports dev.tickwork.render;
}
