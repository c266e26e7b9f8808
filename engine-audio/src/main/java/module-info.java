import org.jspecify.annotations.NullMarked;

/** Plays a game's sounds and music through OpenAL, or a web build's back end. Core finds it, and games use core's types. */
@NullMarked
module dev.tickwork.audio {
    requires dev.tickwork.core;
    requires org.lwjgl;
    requires org.lwjgl.openal;
    requires org.lwjgl.stb;
    requires org.slf4j;

    exports dev.tickwork.audio.spi;

    uses dev.tickwork.audio.spi.AudioBackend;
    uses dev.tickwork.audio.spi.Codecs;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.audio.internal.AudioExtension;
}
