import org.jspecify.annotations.NullMarked;

/** The window, input devices and OpenGL drawing. It plugs into core and has no API of its own. */
@NullMarked
module dev.tickwork.gl {
    requires dev.tickwork.core;
    requires dev.tickwork.render;
    requires org.lwjgl;
    requires org.lwjgl.freetype;
    requires org.lwjgl.glfw;
    requires org.lwjgl.harfbuzz;
    requires org.lwjgl.opengl;
    requires org.lwjgl.stb;
    requires org.lwjgl.tinyfd;
    requires org.slf4j;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.gl.GlExtension;
    provides dev.tickwork.core.spi.GlyphCoverage with
            dev.tickwork.gl.DesktopGlyphCoverage;
    provides dev.tickwork.core.spi.MessageBox with
            dev.tickwork.gl.SystemMessageBox;
}
