package dev.tickwork.core.internal.run;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.core.internal.Driver;
import dev.tickwork.core.internal.LocalView;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.InputMapper;

/** The people (or the autopilot) at this machine, and the driver of plain local play, where they fill every seat. */
final class LocalPlayers implements Driver {
    final Devices devices = new Devices();
    final Bindings bindings;
    private final Run run;
    private final InputMapper mapper;
    private boolean autopilot;
    private boolean captured;
    private float mouseX = Float.NaN;
    private float mouseY = Float.NaN;

    LocalPlayers(Run run, Definition definition, boolean autopilot) {
        this.run = run;
        this.autopilot = autopilot;
        bindings = definition.bindings();
        mapper = new InputMapper(bindings, devices, definition.seats());
    }

    void engageAutopilot() {
        autopilot = true;
    }

    void capture(boolean nowCaptured) {
        if (captured && !nowCaptured) {
            mapper.discard();
        }
        captured = nowCaptured;
    }

    boolean isCaptured() {
        return captured;
    }

    void collect(int player, int seat, InputFrame out) {
        Simulation simulation = run.simulation();
        if (autopilot) {
            simulation.autopilot(seat, out);
            // Commands from draw stand for the player, whom the bot replaces. Headless, they can only be a module's.
            if (player == 0 && run.isHeadless()) {
                out.setCommand(run.view().nextCommand());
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
        mapper.sample(player, run.clock().nanos(), out);
        if (player == 0) {
            collectPointer(out);
            out.setCommand(run.view().nextCommand());
        }
    }

    private void collectPointer(InputFrame out) {
        boolean still = devices.pointerX() == mouseX && devices.pointerY() == mouseY;
        mouseX = devices.pointerX();
        mouseY = devices.pointerY();
        LocalView view = run.view();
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
        int seats = Math.min(simulation.config().seats(), run.definition().seats());
        for (int i = 0; i < ticksDue && !run.isOver(); i++) {
            long taken = 0;
            for (int seat = 0; seat < seats; seat++) {
                boolean joins = seat < run.players() || (!captured && mapper.isActive(seat));
                if (joins || simulation.lastInput(seat).isPresent()) {
                    collect(seat, seat, simulation.input(seat));
                    taken |= 1L << seat;
                } else {
                    simulation.input(seat).copyFrom(simulation.lastInput(seat));
                }
            }
            run.view().setLocalSeats(taken);
            run.stepConfirmed();
        }
    }
}
