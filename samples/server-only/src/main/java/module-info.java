/** The engine finds its other modules as services. The package is open so that it can copy the game's state. */
module com.example.tug {
    requires dev.tickwork.core;

    opens com.example.tug to
            dev.tickwork.memory;
}
