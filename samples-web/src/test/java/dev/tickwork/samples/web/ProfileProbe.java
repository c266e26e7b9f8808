package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Envelope;
import dev.tickwork.input.Payload;
import dev.tickwork.memory.RecordCodec;
import dev.tickwork.memory.RenamedFrom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sends every kind of value and keeps a profile. Its state starts with what the engine makes of altered payloads. */
public final class ProfileProbe implements Game {
    enum Hero {
        KNIGHT,
        @RenamedFrom("WITCH")
        MAGE
    }

    record Card(Hero hero, byte rank) {
        Card {
            if (rank < 0) throw new IllegalArgumentException("no such rank");
        }
    }

    record Every(
            boolean flag,
            short small,
            char letter,
            long big,
            float single,
            double wide,
            String text,
            List<List<Card>> hands,
            Set<String> tags,
            Map<Hero, Integer> scores) {}

    record Older(int runs, String hero, int gone) {}

    record Progress(@RenamedFrom("runs") int visits, Hero hero, List<Card> cards) {}

    private static final Progress FRESH = new Progress(0, Hero.KNIGHT, List.of());

    private final List<Object> heard = new ArrayList<>();
    private transient int shownVisits = -1;

    public static void main(String[] args) {
        game().run(args);
    }

    static Tickwork game() {
        return Tickwork.game("Profile", ProfileProbe::new).messages(Every.class).profile(FRESH);
    }

    private static Every every() {
        return new Every(
                true,
                (short) -300,
                'に',
                Long.MIN_VALUE,
                -0f,
                1e300,
                "é😀に",
                List.of(List.of(new Card(Hero.MAGE, (byte) 3)), List.of()),
                new HashSet<>(List.of("pear", "fig", "apple")),
                Map.of(Hero.MAGE, 1, Hero.KNIGHT, -2));
    }

    @Override
    public void enter(Tick tick) {
        Older older = new Older(4, "WITCH", 1);
        heard.add(
                RecordCodec.lasting(FRESH).fromBytes(RecordCodec.lasting(older).toBytes(older)));
        RecordCodec<Every> codec = RecordCodec.compact(Every.class);
        byte[] sound =
                new Envelope(false, "Évery", codec.toBytes(every())).toPayload().toBytes();
        for (int i = 0; i < 600; i++) {
            byte[] altered = sound.clone();
            altered[tick.random().nextInt(altered.length)] =
                    (byte) tick.random().nextInt(256);
            try {
                heard.add(codec.fromBytes(Envelope.of(Payload.of(altered)).values()));
            } catch (IllegalArgumentException refused) {
                heard.add(i);
            }
        }
    }

    @Override
    public void step(Tick tick) {
        Seat seat = tick.seat(0);
        if (seat.message() instanceof Every every) heard.add(every);
        if (seat.joined()) {
            Progress old = seat.profile(Progress.class);
            System.out.println(seat.name() + " came " + old.visits() + " times");
            tick.storeProfile(seat, new Progress(old.visits() + 1, Hero.MAGE, List.of(new Card(Hero.MAGE, (byte) 1))));
        }
    }

    @Override
    public void draw(Canvas canvas) {
        View view = canvas.view();
        int visits = view.profile(Progress.class).visits();
        if (visits != shownVisits && view.tick() > 100) {
            shownVisits = visits;
            System.out.println("kept " + visits + " for " + view.playerName());
        }
        if (view.tick() > 1) view.setPlayerName("Zoë");
    }

    @Override
    public void autopilot(Pilot pilot) {
        if (pilot.tick() % 10 == 2) pilot.send(every());
    }
}
