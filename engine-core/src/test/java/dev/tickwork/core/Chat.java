package dev.tickwork.core;

import java.util.ArrayList;
import java.util.List;

/** A game for tests: it notes who comes, goes and speaks, and keeps each player's best score. */
final class Chat implements Game {
    record Say(String text) {}

    record Score(int points) {
        Score {
            if (points < 0) throw new IllegalStateException("a score is never negative");
        }
    }

    record Progress(int best, List<String> badges) {}

    static final Progress FRESH = new Progress(0, List.of());

    final List<String> lines = new ArrayList<>();

    static Tickwork game() {
        return Tickwork.game("Chat", Chat::new)
                .seats(2)
                .messages(Say.class, Score.class)
                .profile(FRESH);
    }

    @Override
    public void step(Tick tick) {
        for (int i = 0; i < tick.seats(); i++) {
            Seat seat = tick.seat(i);
            String who = tick.number() + " " + seat.name();
            if (seat.joined())
                lines.add(who + " joins with " + seat.profile(Progress.class).best());
            if (seat.left()) lines.add(who + " leaves");
            if (seat.message() instanceof Say say) lines.add(who + ": " + say.text());
            if (seat.message() instanceof Score score) score(tick, seat, score.points());
        }
    }

    private void score(Tick tick, Seat seat, int points) {
        Progress old = seat.profile(Progress.class);
        List<String> badges = new ArrayList<>(old.badges());
        badges.add("scored " + points);
        if (!tick.storeProfile(seat, new Progress(Math.max(points, old.best()), badges))) lines.add("not stored");
    }

    @Override
    public void draw(Canvas canvas) {}

    @Override
    public void autopilot(Pilot pilot) {
        if (pilot.tick() == 1) pilot.send(new Say("one")).send(new Say("two"));
        if (pilot.tick() == 5) pilot.send(new Score(77));
    }
}
