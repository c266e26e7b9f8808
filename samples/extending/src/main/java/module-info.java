/** Two extensions, which the engine finds as services, and a game to try them on. */
module com.example.extending {
    requires dev.tickwork.render;

    provides dev.tickwork.core.spi.Extension with
            com.example.captions.Captions,
            com.example.terminal.TerminalExtension;

    opens com.example.catching to
            dev.tickwork.memory;
}
