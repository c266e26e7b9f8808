package dev.tickwork.samples.platformer;

import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.View;
import dev.tickwork.math.Maths;

/** Aims the camera at this machine's players: at all who fit on one screen with the one in front. */
final class Framing {
    private static final float LAG = 0.16f; // seconds
    private static final float ABOVE = 26; // px: there is more to see over a hero than under it

    private Framing() {}

    /** Returns the local hero in front. While none is alive, it is the one whose return the player waits for. */
    static Hero star(Level level, View view) {
        Hero star = level.heroes.get(view.seat());
        for (int i = 0; i < level.heroes.size(); i++) {
            Hero hero = level.heroes.get(i);
            if (view.isLocal(i) && hero.isAlive() && (!star.isAlive() || level.isAhead(hero, star))) star = hero;
        }
        Hero leader = level.leader();
        return star.isAlive() || star.awaited || leader == null ? star : leader;
    }

    static void aim(Level level, Canvas canvas) {
        Hero star = star(level, canvas.view());
        float x = canvas.x(star.body.position());
        float y = canvas.y(star.body.position());
        // It keeps to the height of the last footing, so that a plain jump does not rock the picture.
        float sumY = Maths.clamp(star.footingY - Hero.HEIGHT, y, y + Hero.JUMP) - ABOVE;
        float sumX = x + star.lookAhead;
        int count = 1;
        for (int i = 0; i < level.heroes.size(); i++) {
            Hero friend = level.heroes.get(i);
            if (friend == star || !friend.isAlive() || !canvas.view().isLocal(i) || Level.areApart(friend, star))
                continue;
            sumX += canvas.x(friend.body.position());
            sumY += canvas.y(friend.body.position()) - ABOVE;
            count++;
        }
        TileMap map = level.course.map;
        canvas.camera()
                .follow(sumX / count, sumY / count, LAG)
                .within(map.left(), map.top(), map.width(), map.height());
    }
}
