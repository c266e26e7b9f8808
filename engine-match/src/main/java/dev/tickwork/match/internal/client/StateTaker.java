package dev.tickwork.match.internal.client;

import dev.tickwork.core.Simulation;
import dev.tickwork.match.internal.transfer.BaseState;
import dev.tickwork.match.internal.transfer.IncomingState;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.match.internal.wire.Version2.Piece;
import dev.tickwork.match.internal.wire.Version2.Strayed;
import dev.tickwork.match.internal.wire.Version2.WantState;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Asks for a state when this machine needs one, and takes it in. One that a relay passes on is a stranger's. */
final class StateTaker {
    private final Client client;
    private final Confirmer confirmer;
    private final BaseState base;
    private final boolean isFromStranger;
    private @Nullable IncomingState incoming;
    private boolean hasAsked;
    private boolean rejectsLast;

    /** Whether the state is wanted only to name the field of a desync at a relay. */
    private boolean onlyCompares;

    StateTaker(Client client, BaseState base, boolean isFromStranger) {
        this.client = client;
        this.base = base;
        this.isFromStranger = isFromStranger;
        confirmer = client.confirmer;
    }

    /** Forgets what was asked for, as on a new connection. */
    void reset() {
        discard();
        hasAsked = false;
        rejectsLast = false;
        onlyCompares = false;
    }

    void strayed(Strayed strayed) {
        onlyCompares = strayed.onlyCompares();
        confirmer.stray(Math.max(1, strayed.tick()));
    }

    void frame() {
        acknowledge();
        boolean needsState = rejectsLast || !confirmer.hasState() || (confirmer.strayedAt() != 0 && !client.isPeer);
        if (needsState && !hasAsked && incoming == null) {
            hasAsked = true;
            client.connection.send(new WantState(confirmer.hasState() ? client.confirmed.tick() : 0, rejectsLast));
            rejectsLast = false;
        }
    }

    private void acknowledge() {
        Got got = incoming == null ? null : incoming.takeAcknowledgement();
        if (got != null) {
            client.connection.send(got);
        }
    }

    void offered(Offer offer) {
        discard();
        if (offer.size() > 0) {
            incoming = new IncomingState(offer);
            confirmer.expectAfter(offer.tick());
        } else if (client.desyncReporter.awaitsState()) {
            client.desyncReporter.compare(null);
        }
    }

    void take(Piece piece) {
        IncomingState arriving = incoming;
        if (arriving == null || arriving.offer().id() != piece.id()) {
            return;
        }
        byte[] state;
        try {
            arriving.add(piece);
            if (!piece.isLast()) {
                return;
            }
            acknowledge();
            state = arriving.state(base);
        } catch (ProtocolException e) {
            reject(e);
            return;
        }
        discard();
        use(arriving.offer(), state);
    }

    private void use(Offer offer, byte[] state) {
        if (onlyCompares) {
            confirmer.runOnTo(offer.tick());
            client.desyncReporter.compare(client.confirmed.tick() == offer.tick() ? state : null);
        } else if (client.desyncReporter.awaitsState()) {
            client.desyncReporter.compare(offer.tick() == client.confirmed.tick() ? state : null);
        } else {
            hasAsked = false;
            if (confirmer.needs(offer.tick()) && isSound(offer, state)) {
                confirmer.adopt(offer.tick(), state);
            }
        }
    }

    /** Tries a stranger's state on a copy, where it can harm nothing. */
    private boolean isSound(Offer offer, byte[] state) {
        if (!isFromStranger) {
            return true;
        }
        try {
            Simulation trial = client.confirmed.copy();
            trial.load(state);
            if (trial.tick() != offer.tick() || trial.check() != offer.check()) {
                throw new ProtocolException("it is not the state that the others have");
            }
            return true;
        } catch (RuntimeException e) {
            // Loading runs the game's constructors on the sender's values, so anything may be thrown.
            reject(e);
            return false;
        }
    }

    private void reject(RuntimeException why) {
        if (!isFromStranger) {
            throw why;
        }
        LoggerFactory.getLogger(StateTaker.class)
                .warn("A state from another machine was refused: {}", why.getMessage());
        discard();
        hasAsked = false;
        rejectsLast = true;
    }

    private void discard() {
        if (incoming != null) {
            incoming.close();
        }
        incoming = null;
    }

    float progress() {
        return incoming != null ? incoming.progress() : hasAsked ? 0 : -1;
    }
}
