import org.jspecify.annotations.NullMarked;

/** Lets engine-audio play MP3 and FLAC. It finds this module, so a game needs no code. */
@NullMarked
module dev.tickwork.codecs {
    requires dev.tickwork.audio;
    requires jflac.codec;
    requires jlayer;
    requires org.jspecify;

    provides dev.tickwork.audio.spi.Codecs with
            dev.tickwork.codecs.internal.LibraryCodecs;
}
