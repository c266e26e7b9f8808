package dev.tickwork.tools.internal.explore.report;

import dev.tickwork.tools.internal.explore.search.Entry;
import dev.tickwork.tools.internal.explore.search.Footfall;
import dev.tickwork.tools.internal.explore.search.SceneArchive;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Draws where players got to in a scene, over screenshots that lie where their cameras were. */
final class HeatMap {
    private static final int MOST_PICTURES = 48;

    private HeatMap() {}

    static void draw(
            SceneArchive scene, List<Footfall> cells, Photographer photographer, BooleanSupplier hasTime, Page page) {
        float side = scene.cellSize();
        // Places in a board's own squares are not the camera's pixels, so no picture would line up with them.
        List<Picture> pictures = scene.isInSquares() ? List.of() : photograph(cells, side, photographer, hasTime);
        float left = Float.MAX_VALUE;
        float top = Float.MAX_VALUE;
        float right = -Float.MAX_VALUE;
        float bottom = -Float.MAX_VALUE;
        for (Picture picture : pictures) {
            left = Math.min(left, picture.left());
            top = Math.min(top, picture.top());
            right = Math.max(right, picture.left() + picture.width());
            bottom = Math.max(bottom, picture.top() + picture.height());
        }
        // One climb out of the level would shrink all the rest, so the highest and lowest few places may be cut off.
        int[] rows = cells.stream().mapToInt(Footfall::row).sorted().toArray();
        int spare = pictures.isEmpty() ? 0 : rows.length / 5;
        top = Math.min(top, rows[spare] * side);
        bottom = Math.max(bottom, (rows[rows.length - 1 - spare] + 1) * side);
        for (Footfall cell : cells) {
            left = Math.min(left, cell.column() * side);
            right = Math.max(right, (cell.column() + 1) * side);
        }
        float width = right - left;
        float height = bottom - top;
        page.open("div", "class", "map");
        page.open(
                "svg",
                "viewBox",
                left + " " + top + " " + width + " " + height,
                "height",
                340,
                "width",
                Math.round(340 * width / height));
        page.element("title", "Where players got to in " + scene.name);
        for (int i = pictures.size() - 1; i >= 0; i--) {
            Picture it = pictures.get(i);
            page.empty(
                    "image",
                    "href",
                    it.dataUri(),
                    "x",
                    it.left(),
                    "y",
                    it.top(),
                    "width",
                    it.width(),
                    "height",
                    it.height());
        }
        double hottest = Math.log(1.0 + cells.get(0).visits());
        page.open("g", "class", "heat");
        for (Footfall cell : cells) {
            String color = "hsl(" + Math.round(240 * (1 - Math.log(cell.visits()) / hottest)) + " 100% 50%)";
            page.empty(
                    "rect",
                    "x",
                    cell.column() * side,
                    "y",
                    cell.row() * side,
                    "width",
                    side,
                    "height",
                    side,
                    "fill",
                    color);
        }
        page.close().close().close();
    }

    /** Takes a picture at each place that none shows yet, the most visited first. */
    private static List<Picture> photograph(
            List<Footfall> cells, float side, Photographer photographer, BooleanSupplier hasTime) {
        List<Picture> pictures = new ArrayList<>();
        int wasted = 0;
        for (Footfall cell : cells) {
            float x = (cell.column() + 0.5f) * side;
            float y = (cell.row() + 0.5f) * side;
            Entry state = cell.state();
            if (state == null || pictures.stream().anyMatch(picture -> picture.shows(x, y))) continue;
            if (pictures.size() == MOST_PICTURES || wasted == MOST_PICTURES / 4 || !hasTime.getAsBoolean()) break;
            Picture picture = photographer.take(state);
            if (picture != null && picture.shows(x, y)) pictures.add(picture);
            else wasted++;
        }
        return pictures;
    }
}
