import org.jspecify.annotations.NullMarked;

/** Menus, dialogue, tweens and particles, and for every game a pause menu and a debug overlay. */
@NullMarked
module dev.tickwork.ui {
    requires transitive dev.tickwork.core;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires jdk.management;
    requires org.slf4j;

    exports dev.tickwork.ui;
    exports dev.tickwork.ui.dialogue;

    opens dev.tickwork.ui to
            dev.tickwork.memory;
    opens dev.tickwork.ui.dialogue to
            dev.tickwork.memory;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.ui.UiExtension,
            dev.tickwork.ui.internal.screen.ScreensFinish;
}
