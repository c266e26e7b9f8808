package dev.tickwork.samples.adventure;

import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Music;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.ecs.Entities;
import dev.tickwork.math.Maths;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.PhysicsCorrection;
import dev.tickwork.physics.World;
import dev.tickwork.samples.adventure.Adventure.Action;
import dev.tickwork.samples.adventure.Components.Chime;
import dev.tickwork.samples.adventure.Components.Exit;
import dev.tickwork.samples.adventure.Components.Look;
import dev.tickwork.samples.adventure.Components.Talker;
import dev.tickwork.ui.dialogue.DialogueBox;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One map in play. Leaving it is a change of scene: the {@link Quest} is handed on, and the map's assets are freed. */
final class Area implements Scene {
    static final int FADE_TICKS = 18;
    private static final int QUIET_TICKS = 30;

    /** Physics layers. */
    static final int WALL = 1;

    static final int BRAMBLE = 2;
    static final int MOVER = 4;

    /** Players' replays of the built-in maps predate every correction. A new game needs no such list. */
    private static final Set<PhysicsCorrection> LEFT_OUT = EnumSet.allOf(PhysicsCorrection.class);

    final TileMap map;
    final Quest quest;
    final String entrance;
    final World world = new World();
    final Entities entities = new Entities();
    final DialogueBox talk;

    /** What this map needs loaded, beyond {@link Art#EVERYWHERE}. */
    final List<Asset> needs = new ArrayList<>();

    @Nullable
    Music music;

    Quest.Goal goal;
    long goalSince;
    int age;
    int chimesRung;

    /** Counts up while the screen fades to the next scene. */
    int leaving;

    private int talkingSeat;
    private int lastTalked = -QUIET_TICKS;
    private long exit = Entities.NONE;
    private transient @Nullable Autopilot autopilot;

    Area(TileMap map, String entrance, Quest quest) {
        this.map = map;
        this.entrance = entrance;
        this.quest = quest;
        goal = quest.goal();
        talk = new DialogueBox(quest.flags, Action.USE, Action.UP, Action.DOWN).blip(Sounds.BLIP);
        new Spawner(this).populate();
    }

    @Override
    public String name() {
        return map.properties().getString("scene", "Map");
    }

    @Override
    public void assets(Consumer<Asset> needed) {
        for (int i = 0; i < needs.size(); i++) needed.accept(needs.get(i));
    }

    @Override
    public void enter(Tick tick) {
        tick.music(music);
        goalSince = tick.number();
        Hero.seatAll(this, tick);
    }

    @Override
    public void step(Tick tick) {
        age++;
        Hero.seatAll(this, tick);
        Things.decorate(this, tick);
        if (stepTalk(tick)) return;
        if (exit != Entities.NONE || quest.hearts == 0 || quest.has(Quest.LIT)) {
            if (++leaving == FADE_TICKS) tick.goTo(nextScene());
            return;
        }
        Hero.stepAll(this, tick);
        Creature.stepAll(this, tick);
        world.step(tick.seconds(), quest.firstMap.equals(Adventure.HARBOUR) ? LEFT_OUT : Set.of());
        Things.stepAll(this, tick);
        if (goal != quest.goal()) {
            goal = quest.goal();
            goalSince = tick.number();
            tick.play(Sounds.GOAL);
        }
    }

    /** The world waits while anyone talks. If that player leaves, the next one takes over. */
    private boolean stepTalk(Tick tick) {
        if (!tick.seat(talkingSeat).isPresent()) talkingSeat = (talkingSeat + 1) % tick.seats();
        if (talk.isOpen()) lastTalked = age;
        return talk.step(tick, tick.seat(talkingSeat));
    }

    /** A pause after each conversation keeps a player who hurries through it from starting it again. */
    void startTalk(Talker talker, int seat) {
        if (talk.isOpen() || age - lastTalked < QUIET_TICKS) return;
        talk.start(talker.sheet(), talker.line());
        talkingSeat = seat;
    }

    void leaveBy(long door) {
        exit = door;
    }

    private Scene nextScene() {
        if (exit == Entities.NONE) return new Ending(quest, map, entrance);
        return new Area(
                entities.get(exit, Exit.class).to(),
                entities.get(exit, MapObject.class).name(),
                quest);
    }

    Body body(long entity) {
        return entities.get(entity, Body.class);
    }

    Look look(long entity) {
        return entities.get(entity, Look.class);
    }

    float distance(long entity, float x, float y) {
        return Maths.length(body(entity).centerX() - x, body(entity).centerY() - y);
    }

    /** Returns the nearest entity that has a component and is within {@code reach} pixels of another, or none. */
    long nearest(Class<?> type, long from, float reach) {
        long nearest = Entities.NONE;
        for (long e = entities.first(type); e != Entities.NONE; e = entities.next(type, e)) {
            float distance = distance(e, body(from).centerX(), body(from).centerY());
            if (distance < reach) {
                nearest = e;
                reach = distance;
            }
        }
        return nearest;
    }

    /** Returns where on this map the quest goes on, or none. */
    long lead() {
        for (int i = 0; i < goal.leads.size(); i++) {
            for (long e = entities.first(MapObject.class); e != Entities.NONE; e = entities.next(MapObject.class, e)) {
                Chime chime = entities.tryGet(e, Chime.class);
                boolean isDue = chime == null || chime.order() == chimesRung;
                if (isDue && entities.get(e, MapObject.class).name().equals(goal.leads.get(i))) return e;
            }
        }
        return Entities.NONE;
    }

    /** Returns roughly how many pixels lie between the party and where the quest goes on. */
    float wayLeft() {
        long hero = entities.first(Hero.class);
        long lead = lead();
        if (hero == Entities.NONE || lead == Entities.NONE) return 2000;
        return distance(lead, body(hero).centerX(), body(hero).centerY()) + (entities.has(lead, Exit.class) ? 1000 : 0);
    }

    @Override
    public void autopilot(Pilot pilot) {
        if (autopilot == null) autopilot = new Autopilot(this);
        autopilot.play(pilot);
    }

    @Override
    public void draw(Canvas canvas) {
        AreaView.draw(this, canvas);
        Hud.draw(this, canvas);
        talk.draw(canvas, Art.THEME);
    }
}
