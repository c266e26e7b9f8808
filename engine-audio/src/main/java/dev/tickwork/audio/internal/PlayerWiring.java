package dev.tickwork.audio.internal;

import dev.tickwork.audio.internal.decoding.SoundLoader;
import dev.tickwork.audio.internal.requests.AudioListener;
import dev.tickwork.audio.internal.requests.SoundPlayer;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.time.Timeline;

/** Puts a {@link SoundPlayer} into a window, whatever it will play on. */
final class PlayerWiring {
    private PlayerWiring() {}

    static SoundPlayer open(Wiring wiring, SoundLoader loader) {
        SoundPlayer player = new SoundPlayer(
                wiring.get(Run.class),
                wiring.get(Settings.class),
                wiring.get(Timeline.class),
                wiring.get(InputFocus.class),
                wiring.get(View.class),
                new AudioListener(wiring.get(View.class).camera(), wiring.get(Screen.class)),
                loader);
        wiring.add(player);
        return player;
    }

    static void openRun(Wiring wiring) {
        SoundPlayer player = wiring.find(SoundPlayer.class);
        if (player != null) {
            player.awaitRun();
        }
    }
}
