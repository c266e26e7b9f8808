import org.jspecify.annotations.NullMarked;

/** Menus, dialogue, tweens and particles, and for every game a pause menu and a debug overlay. */
@NullMarked
module dev.tickwork.ui {
    requires transitive dev.tickwork.core;
    requires jdk.management;
    requires org.slf4j;

    exports dev.tickwork.ui;

    opens dev.tickwork.ui to
            dev.tickwork.memory;

    provides dev.tickwork.core.spi.Extension with
            dev.tickwork.ui.internal.UiExtension;
}
