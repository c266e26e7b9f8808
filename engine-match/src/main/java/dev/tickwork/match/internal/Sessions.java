package dev.tickwork.match.internal;

import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.EffectPlayer;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunLog;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.internal.client.Client;
import dev.tickwork.match.internal.client.Invitation;
import dev.tickwork.match.internal.prediction.OwnInput;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.room.Authority;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.transfer.BaseState;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.math.Blend;
import dev.tickwork.time.Timeline;
import java.util.random.RandomGenerator;

/** Builds a run's session, giving each of its classes the roles that it needs. */
final class Sessions {
    private final Wiring wiring;
    private final Simulation confirmed;
    private final Transport transport;
    private final Preferences preferences;
    private final BaseState base;

    /** For a server, {@code confirmed} is the run's own simulation. For anyone else, it is a copy. It stands at tick 0. */
    Sessions(Wiring wiring, Simulation confirmed, Transport transport, Preferences preferences) {
        this.wiring = wiring;
        this.confirmed = confirmed;
        this.transport = transport;
        this.preferences = preferences;
        base = new BaseState(confirmed);
    }

    Session authority(Room room, RandomGenerator secrets) {
        int needed = wiring.options().get(Options.PLAYERS, 1L).intValue();
        Predictor predictor = room.isPeerToPeer() ? predictor() : null;
        return new Authority(roles(), confirmed, transport, preferences, predictor, base, room, needed, secrets);
    }

    Session client(Invitation invitation) {
        return new Client(roles(), confirmed, transport, preferences, predictor(), base, invitation);
    }

    Predictor predictor() {
        return new Predictor(
                wiring.get(Run.class).simulation(),
                confirmed,
                preferences.inputDelay(),
                new OwnInput(
                        wiring.get(LocalInput.class),
                        preferences,
                        Math.min(
                                confirmed.definition().seats(),
                                confirmed.config().seats())),
                wiring.get(Stepper.class),
                wiring.get(Steering.class),
                wiring.get(EffectPlayer.class),
                wiring.get(Blend.class),
                wiring.clock());
    }

    private Session.Roles roles() {
        return new Session.Roles(
                wiring.get(Run.class),
                wiring.get(Stepper.class),
                wiring.get(Notices.class),
                wiring.clock(),
                wiring.get(Timeline.class),
                wiring.find(RunLog.class));
    }
}
