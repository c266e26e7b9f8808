package com.example.captions;

import dev.tickwork.core.Colors;
import dev.tickwork.core.Option;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import java.util.List;

/** A plug-in that shows each {@link Caption} that a game plays. */
public final class Captions implements Extension {
    private static final Option<Long> SECONDS =
            Option.number("--caption-seconds", "N", "Show each caption for N seconds. Default: 3.", 0, 60);

    @Override
    public List<Option<?>> options() {
        return List.of(SECONDS);
    }

    @Override
    public void open(Wiring wiring) {
        CaptionStyle style = wiring.get(Definition.class).feature(CaptionStyle.class);
        int color = style == null ? Colors.WHITE : style.color();
        CaptionOverlay overlay = new CaptionOverlay(color, wiring.options().get(SECONDS, 3L));
        wiring.add(overlay);
        wiring.add(EffectReceiver.of(Caption.class, (caption, played) -> overlay.show(caption)));
    }
}
