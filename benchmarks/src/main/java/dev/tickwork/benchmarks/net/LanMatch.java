package dev.tickwork.benchmarks.net;

import dev.tickwork.online.Hub;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Four players of the maze and their room, each in a process on a host of its own. */
public final class LanMatch implements AutoCloseable {
    private static final int PORT = 7000;
    private static final int SETTLE_MILLIS = 1000;

    public enum Room {
        HUB,
        ONLINE,
        ZEROMQ
    }

    /** The bytes are each second's on the wire, for the player who had the most. */
    public record Result(Delays.Summary others, double bytesUp, double bytesDown) {}

    private final Lan lan;
    private final List<Program> programs = new ArrayList<>();

    public LanMatch(Lan lan) {
        this.lan = lan;
    }

    /** Returns once everyone is playing. */
    public void start(Room room) throws IOException, InterruptedException {
        lan.lose(0);
        String place = PORT + " --bind " + Lan.FIRST_ADDRESS;
        String server = "--players " + Delays.PLAYERS + " --serve " + place;
        String joining = switch (room) {
            case HUB -> {
                String hub = "--hub " + add(Hub.class, place).after("hub=");
                yield hub + " --room "
                        + addMachine(hub + " --players " + Delays.PLAYERS).after("room=");
            }
            case ONLINE -> "--join " + addMachine(server + " --online").after("server=");
            case ZEROMQ -> {
                addMachine(server).after(LanMachine.STARTED);
                yield "--join " + Lan.FIRST_ADDRESS + ":" + PORT;
            }
        };
        while (programs.size() <= Delays.PLAYERS) addMachine(joining);
        for (Program player : players()) player.after(LanMachine.TURN);
    }

    private Program addMachine(String options) throws IOException {
        return add(LanMachine.class, programs.size() + " --headless " + options);
    }

    private Program add(Class<?> main, String arguments) throws IOException {
        Program program = lan.start(programs.size(), main, arguments);
        programs.add(program);
        return program;
    }

    private List<Program> players() {
        return programs.subList(1, programs.size());
    }

    /** Plays while that part of the packets is lost in each direction. */
    public Result play(int lossPercent, int seconds) throws IOException, InterruptedException {
        lan.lose(lossPercent);
        Thread.sleep(SETTLE_MILLIS);
        List<Lan.Bytes> before = new ArrayList<>();
        for (Program player : players()) before.add(Lan.bytesOf(player));
        long from = System.nanoTime();
        Thread.sleep(seconds * 1000L);
        long to = System.nanoTime();
        if (!programs.stream().allMatch(program -> program.process.isAlive())) {
            throw new IOException("A machine left the match at " + lossPercent + "% loss");
        }
        long up = 0;
        long down = 0;
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            Lan.Bytes after = Lan.bytesOf(players().get(i));
            up = Math.max(up, after.sent() - before.get(i).sent());
            down = Math.max(down, after.received() - before.get(i).received());
            lines.addAll(players().get(i).lines);
        }
        return new Result(
                LanMachine.delays(lines, from, to).others(), up * 1e9 / (to - from), down * 1e9 / (to - from));
    }

    @Override
    public void close() {
        programs.forEach(Program::close);
    }
}
