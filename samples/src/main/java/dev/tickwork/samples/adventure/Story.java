package dev.tickwork.samples.adventure;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Music;
import dev.tickwork.core.TickworkException;
import dev.tickwork.ecs.Entities;
import dev.tickwork.samples.adventure.Components.Exit;
import dev.tickwork.ui.dialogue.Dialogue;
import java.util.ArrayList;
import java.util.List;

/** The files of a quest, map by map. */
final class Story {
    private static final int MOST_MAPS = 256;

    /** What {@link #survey} finds from the harbour. A test compares the two, so that the title need not wait for it. */
    private static final String LOST_LIGHT = """
            maps/harbour.tmx sound/harbour.ogg cast/gate.aseprite talk/signs.csv cast/keeper.aseprite talk/keeper.csv
            cast/baker.aseprite talk/baker.csv cast/pip.aseprite talk/pip.csv cast/fisher.aseprite talk/fisher.csv
            cast/cat.aseprite talk/cat.csv cast/gull.aseprite
            maps/wood.tmx sound/wood.ogg cast/gate.aseprite talk/signs.csv cast/toad.aseprite talk/toad.csv
            cast/glowcap.aseprite cast/bramble.aseprite cast/slime.aseprite
            maps/cave.tmx sound/cave.ogg talk/signs.csv cast/gate.aseprite cast/chime.aseprite cast/wick.aseprite
            talk/wick.csv cast/bat.aseprite cast/slime.aseprite
            """;

    private Story() {}

    static List<Asset> from(TileMap firstMap) {
        if (!firstMap.equals(Adventure.HARBOUR)) return survey(firstMap);
        List<Asset> story = new ArrayList<>();
        for (String file : LOST_LIGHT.strip().split("\\s", -1)) story.add(handle("adventure/" + file));
        return story;
    }

    private static Asset handle(String name) {
        if (name.endsWith(".tmx")) return TileMap.of(name);
        if (name.endsWith(".ogg")) return Music.of(name);
        return name.endsWith(".csv") ? Dialogue.of(name) : Aseprite.of(name);
    }

    /** Builds each map that exits lead to, so that a fault in any of them is reported before play starts. */
    static List<Asset> survey(TileMap firstMap) {
        List<Asset> story = new ArrayList<>();
        List<TileMap> maps = new ArrayList<>(List.of(firstMap));
        for (int i = 0; i < maps.size(); i++) {
            if (i == MOST_MAPS) throw new TickworkException(firstMap + ": leads to more than " + MOST_MAPS + " maps");
            Area area = new Area(maps.get(i), "", new Quest(firstMap));
            story.addAll(area.needs);
            Entities entities = area.entities;
            for (long e = entities.first(Exit.class); e != Entities.NONE; e = entities.next(Exit.class, e)) {
                TileMap next = entities.get(e, Exit.class).to();
                if (!maps.contains(next)) maps.add(next);
            }
        }
        return story;
    }
}
