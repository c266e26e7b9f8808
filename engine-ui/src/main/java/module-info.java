import org.jspecify.annotations.NullMarked;

/** Menus, dialogue, tweens and particles, and for every game a pause menu and a debug overlay. */
@NullMarked
@SuppressWarnings("module") // Those that add to the debug overlay are on higher floors, and absent when this compiles.
module dev.tickwork.ui {
    requires transitive dev.tickwork.core;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires jdk.management;
    requires org.slf4j;

    exports dev.tickwork.ui;
    exports dev.tickwork.ui.dialogue;
    exports dev.tickwork.ui.internal to
            dev.tickwork.net,
            dev.tickwork.samples;

    opens dev.tickwork.ui to
            dev.tickwork.memory;
    opens dev.tickwork.ui.dialogue to
            dev.tickwork.memory;

    provides dev.tickwork.core.internal.Extension with
            dev.tickwork.ui.internal.UiExtension;
}
