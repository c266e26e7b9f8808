package dev.tickwork.samples.adventure;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.MapProperty;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Music;
import dev.tickwork.ecs.Entities;
import dev.tickwork.physics.Body;
import dev.tickwork.samples.adventure.Components.Bramble;
import dev.tickwork.samples.adventure.Components.Chime;
import dev.tickwork.samples.adventure.Components.Emitter;
import dev.tickwork.samples.adventure.Components.Exit;
import dev.tickwork.samples.adventure.Components.Follower;
import dev.tickwork.samples.adventure.Components.Gate;
import dev.tickwork.samples.adventure.Components.Glow;
import dev.tickwork.samples.adventure.Components.Gull;
import dev.tickwork.samples.adventure.Components.Look;
import dev.tickwork.samples.adventure.Components.Pickup;
import dev.tickwork.samples.adventure.Components.Talker;
import dev.tickwork.ui.dialogue.Dialogue;
import java.util.Locale;
import org.slf4j.LoggerFactory;

/** Fills a new area from its map: walls from collision shapes, and an entity for each object of a known class. */
final class Spawner {
    private static final Glow WICK_GLOW = new Glow(90, 0xFFE0A0);

    private final Area area;
    private final TileMap map;
    private final Entities entities;

    Spawner(Area area) {
        this.area = area;
        map = area.map;
        entities = area.entities;
    }

    void populate() {
        need(map);
        MapProperty music = map.properties().find("music");
        area.music = need(music == null ? Sounds.NIGHT : Music.of(music.asFile()));
        Walls.add(map, area.world);
        map.objects().forEach(this::spawn);
        Body start = Walls.findStart(map, area.entrance, area.world);
        for (int seat = 0; seat < Art.HEROES.size(); seat++) Hero.spawn(area, seat, start);
        if (area.quest.has(Quest.WICK)) {
            long wick = entities.spawn();
            entities.put(wick, Body.fixed(start.x(), start.y(), 10, 8));
            follow(show(wick, Art.WICK));
        }
        // Play only moves these from entity to entity, so with room for them it makes no garbage.
        entities.reserve(entities.size(), Hero.class, Pickup.class);
        area.world.reserve(area.world.bodyCount() + 64);
    }

    private void spawn(MapObject at) {
        switch (at.className().toLowerCase(Locale.ROOT)) {
            case "person" -> person(at);
            case "sign" -> {
                if (has(at, "sheet")) entities.put(place(at, 12, 8), talker(at));
            }
            case "exit" -> {
                if (has(at, "to"))
                    entities.put(
                            cover(at),
                            new Exit(TileMap.of(at.properties().get("to").asFile())));
            }
            case "gate" -> {
                String flag = at.properties().get("opens").asString();
                if (!area.quest.has(flag)) entities.put(solid(show(cover(at), Art.GATE), Area.WALL), new Gate(flag));
            }
            case "chime" -> chime(at);
            case "glowcap" -> glowcap(at);
            case "bramble" -> entities.add(solid(show(place(at, 16, 14), Art.BRAMBLE), Area.BRAMBLE), Bramble.class);
            case "slime" -> creature(at, Creature.Kind.SLIME, Art.SLIME);
            case "bat" -> creature(at, Creature.Kind.BAT, Art.BAT);
            case "gull" -> entities.add(show(place(at, 6, 4), Art.GULL), Gull.class);
            case "smoke" -> entities.put(place(at, 1, 1), Emitter.SMOKE);
            case "petals" -> entities.put(place(at, 1, 1), Emitter.PETALS);
            case "fireflies" -> entities.put(place(at, 1, 1), Emitter.FIREFLIES);
            default -> {}
        }
    }

    /** Maps made for other games often have signs and exits, so those that are not ours are only left out. */
    private static boolean has(MapObject at, String property) {
        if (at.properties().has(property)) return true;
        LoggerFactory.getLogger(Spawner.class)
                .warn(
                        "{}",
                        at.error("has no \"" + property + "\" and is left out").getMessage());
        return false;
    }

    private void person(MapObject at) {
        boolean follows = at.properties().getBoolean("follows", false);
        if (follows && area.quest.has(Quest.WICK)) return;
        long person =
                show(place(at, 12, 10), Aseprite.of(at.properties().get("look").asFile()));
        area.look(person).art.animation("idle"); // A missing tag is refused now, and not when it comes into view.
        entities.put(person, talker(at));
        if (follows) {
            follow(person);
        } else {
            solid(person, Area.WALL);
        }
    }

    private void follow(long wick) {
        entities.add(wick, Follower.class);
        entities.put(wick, WICK_GLOW);
    }

    private Talker talker(MapObject at) {
        Dialogue sheet = need(Dialogue.of(at.properties().get("sheet").asFile()));
        String line = at.properties().getString("line", sheet.lines().get(0).id());
        if (sheet.find(line) == null) throw at.error("starts at the line \"" + line + "\", which " + sheet + " lacks");
        return new Talker(sheet, line);
    }

    private void chime(MapObject at) {
        int order = at.properties().get("order").asInt();
        if (order < 0 || order >= Things.NOTES) throw at.error("needs an order from 0 to 3, not " + order);
        long chime = solid(show(place(at, 14, 10), Art.CHIME), Area.WALL);
        entities.put(chime, new Chime(order));
        entities.put(chime, new Glow(40, Colors.mix(Art.CHIME_COLORS[order], Colors.WHITE, 0.5f)));
        area.look(chime).tag = Art.chimeTag(order, area.quest.has(Quest.CHIMES));
    }

    private void glowcap(MapObject at) {
        if (at.name().isBlank()) throw at.error("needs a name, which is the flag that picking it sets");
        if (area.quest.has(at.name())) return;
        long glowcap = show(place(at, 10, 8), Art.GLOWCAP);
        entities.put(glowcap, Pickup.GLOWCAP);
        entities.put(glowcap, new Glow(36, 0xB0FFF0));
    }

    private void creature(MapObject at, Creature.Kind kind, Aseprite art) {
        long creature = show(entity(at, Creature.body(at.centerX(), at.centerY())), art);
        area.world.add(area.body(creature));
        entities.put(creature, new Creature(kind));
    }

    private long place(MapObject at, float width, float height) {
        return entity(at, Body.fixed(at.centerX() - width / 2, at.centerY() - height / 2, width, height));
    }

    private long cover(MapObject at) {
        if (at.width() < 1 || at.height() < 1) throw at.error("must be a rectangle, not a point");
        return place(at, at.width(), at.height());
    }

    private long entity(MapObject at, Body body) {
        long entity = entities.spawn();
        entities.put(entity, at);
        entities.put(entity, body);
        return entity;
    }

    private long show(long entity, Aseprite art) {
        entities.put(entity, new Look(need(art))).since = -37L * Entities.slot(entity); // No two blink together.
        return entity;
    }

    private long solid(long entity, int layer) {
        area.world.add(area.body(entity).setLayer(layer));
        return entity;
    }

    private <A extends Asset> A need(A asset) {
        if (!area.needs.contains(asset)) area.needs.add(asset);
        return asset;
    }
}
