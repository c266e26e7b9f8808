package dev.tickwork.core.internal.loop;

import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.messages.LocalMail;
import dev.tickwork.core.internal.view.LocalView;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.InputMapper;
import dev.tickwork.input.Payload;
import dev.tickwork.time.Clock;
import org.jspecify.annotations.Nullable;

/** The people (or the autopilot) at this machine, and the driver of plain local play, where they fill every seat. */
final class LocalPlayers implements Driver, LocalInput, InputFocus {
    final Devices devices = new Devices();
    final Bindings bindings;

    private final CurrentRun run;
    private final Stepper stepper;
    private final LocalView view;
    private final Clock clock;
    private final LocalMail mail;
    private final int boundSeats;
    private final InputMapper mapper;
    private boolean autopilot;
    private long startingPlayers;
    private boolean captured;
    private float mouseX = Float.NaN;
    private float mouseY = Float.NaN;

    LocalPlayers(Definition game, CurrentRun run, Stepper stepper, LocalView view, Clock clock, LocalMail mail) {
        this.mail = mail;
        this.run = run;
        this.stepper = stepper;
        this.view = view;
        this.clock = clock;
        boundSeats = game.seats();
        bindings = game.bindings();
        mapper = new InputMapper(bindings, devices, boundSeats);
    }

    void beginRun() {
        autopilot = run.hasAutopilot();
        startingPlayers = run.options().get(Options.PLAYERS, 1L);
        view.setLocalSeats(1);
        view.setFirstSeat(0);
    }

    /** Keeps the press that ended one run out of the next. */
    void discardPresses() {
        mapper.discard();
    }

    @Override
    public void setCaptured(boolean nowCaptured) {
        if (captured && !nowCaptured) {
            mapper.discard();
        }
        captured = nowCaptured;
    }

    @Override
    public boolean isCaptured() {
        return captured;
    }

    @Override
    public int playerOf(int pad) {
        return mapper.seatOf(pad);
    }

    @Override
    public int playerAt(int seat) {
        return mail.playerAt(seat);
    }

    @Override
    public boolean isActive(int player) {
        return !captured && mapper.isActive(player);
    }

    @Override
    public void setLocalSeats(long seats) {
        view.setLocalSeats(seats);
    }

    @Override
    public String name(int player) {
        return mail.playerName(player);
    }

    @Override
    public @Nullable Payload arrival(int player, @Nullable String name) {
        return mail.arrival(player, name);
    }

    @Override
    public void collect(int player, int seat, InputFrame out) {
        if (player == 0) view.setFirstSeat(seat);
        sample(player, seat, out);
        mail.collect(player, seat, out);
    }

    private void sample(int player, int seat, InputFrame out) {
        Simulation simulation = run.simulation();
        if (autopilot) {
            simulation.autopilot(seat, out);
            Payload sent = out.payload();
            if (sent != null) mail.post(player, sent);
            // Commands from draw stand for the player, whom the bot replaces. Headless, they can only be a module's.
            if (player == 0 && run.isHeadless()) {
                out.setCommand(view.nextCommand());
            }
            return;
        }
        out.copyFrom(simulation.lastInput(seat));
        out.clear();
        out.setPresent(true);
        out.setTick(simulation.tick() + 1);
        if (captured) {
            return;
        }
        mapper.sample(player, clock.nanos(), out);
        if (player == 0) {
            collectPointer(out);
            out.setCommand(view.nextCommand());
        }
    }

    private void collectPointer(InputFrame out) {
        boolean still = devices.pointerX() == mouseX && devices.pointerY() == mouseY;
        mouseX = devices.pointerX();
        mouseY = devices.pointerY();
        if (still) {
            out.carryPointer(view.pointerX(mouseX), view.pointerY(mouseY));
        } else {
            out.setPointer(view.pointerX(mouseX), view.pointerY(mouseY));
        }
    }

    @Override
    public void advance(int ticksDue) {
        Simulation simulation = run.simulation();
        // A save from another version of the game may have more seats than there are bindings for.
        int seats = Math.min(simulation.config().seats(), boundSeats);
        for (int i = 0; i < ticksDue && !run.isOver(); i++) {
            long taken = 0;
            for (int seat = 0; seat < seats; seat++) {
                boolean joins = seat < startingPlayers || isActive(seat);
                if (joins || simulation.lastInput(seat).isPresent()) {
                    sample(seat, seat, simulation.input(seat));
                    mail.collectLocally(seat, !simulation.lastInput(seat).isPresent(), simulation.input(seat));
                    taken |= 1L << seat;
                } else {
                    simulation.input(seat).copyFrom(simulation.lastInput(seat));
                }
            }
            view.setLocalSeats(taken);
            stepper.stepConfirmed();
        }
    }
}
