package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TextLayout;
import dev.tickwork.core.View;
import dev.tickwork.render.Decoders;
import dev.tickwork.render.Gpu;
import dev.tickwork.render.Viewport;
import dev.tickwork.render.internal.assets.Images;
import dev.tickwork.render.internal.assets.Shaders;
import dev.tickwork.render.internal.text.Fonts;
import dev.tickwork.render.internal.text.Typesetter;
import org.jspecify.annotations.Nullable;

/** Records a frame's drawing calls for the {@link Painter}. */
public final class RecordingCanvas implements Canvas {
    // Which pen holds an unfinished drawing. A number is cheaper to store for each sprite than a reference.
    private static final int NONE = 0;
    private static final int SPRITE = 1;
    private static final int SHAPE = 2;
    private static final int TEXT = 3;

    private final View view;
    private final Images images;
    private final Fonts fonts;
    private final Painter painter;
    private final SpritePen spritePen;
    private final ShapePen shapePen = new ShapePen();
    private final TextPen textPen;
    private final Typesetter ruler;
    private final Typesetter layouts;
    private final DrawList frame = new DrawList();
    private final DrawList targetList = new DrawList();
    private final Viewport targetViewport = new Viewport();
    private DrawList list = frame;
    private int target = Gpu.SURFACE;
    private int pending;

    public RecordingCanvas(View view, Images images, Fonts fonts, Shaders shaders, Painter painter) {
        this.view = view;
        this.painter = painter;
        this.images = images;
        this.fonts = fonts;
        spritePen = new SpritePen(shaders);
        textPen = new TextPen(fonts, images);
        ruler = new Typesetter(fonts);
        layouts = new Typesetter(fonts);
    }

    public Canvas begin() {
        pending = NONE;
        target = Gpu.SURFACE;
        list = frame;
        spritePen.discard();
        frame.begin(Colors.BLACK);
        return this;
    }

    public boolean isTransparent() {
        return frame.background == TRANSPARENT;
    }

    /** Paints the frame, unless there is no viewport. */
    public void end(@Nullable Viewport viewport) {
        if (target != Gpu.SURFACE) {
            throw new IllegalStateException("The frame ended after beginImage with no endImage");
        }
        flush();
        if (viewport != null) {
            painter.paint(frame, viewport, Gpu.SURFACE);
        }
    }

    /** Finishes the last drawing and notes which pen is about to hold the next. */
    private void next(int pen) {
        int last = pending;
        pending = NONE;
        if (last == SPRITE) {
            spritePen.commit(list);
        } else if (last == SHAPE) {
            shapePen.commit(list);
        } else if (last == TEXT) {
            textPen.commit(list);
        }
        pending = pen;
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public void clear(int color) {
        list.background = color == TRANSPARENT ? color : color & 0xFFFFFF;
    }

    @Override
    public Canvas world() {
        next(NONE);
        list.space = Quad.IN_WORLD;
        return this;
    }

    @Override
    public Canvas screen() {
        next(NONE);
        list.space = Quad.ON_SCREEN;
        return this;
    }

    @Override
    public Canvas layer(int layer) {
        list.layer = DrawList.checkLayer(layer);
        spritePen.interrupt();
        return this;
    }

    @Override
    public Canvas clip(float x, float y, float width, float height) {
        next(NONE);
        Style style = list.draftStyle();
        style.clipSpace = list.space;
        style.clip[0] = x;
        style.clip[1] = y;
        style.clip[2] = x + width;
        style.clip[3] = y + height;
        list.style = list.settleStyle();
        return this;
    }

    @Override
    public Canvas unclip() {
        next(NONE);
        list.style = 0;
        return this;
    }

    @Override
    public void flush() {
        next(NONE);
        list.flush(view.camera());
    }

    @Override
    public Canvas beginImage(Image image, int width, int height) {
        if (target != Gpu.SURFACE) {
            throw new IllegalStateException("Call endImage before beginning " + image);
        }
        Decoders.checkSize(image.name(), width, height);
        next(NONE);
        target = images.target(image, width, height);
        targetViewport.fit(width, height, width, height, Scaling.PIXEL);
        list = targetList;
        list.begin(TRANSPARENT);
        return this;
    }

    @Override
    public void endImage() {
        if (target == Gpu.SURFACE) {
            throw new IllegalStateException("Call beginImage before endImage");
        }
        flush();
        painter.paint(list, targetViewport, target);
        target = Gpu.SURFACE;
        list = frame;
    }

    @Override
    public Drawing.OfSprite sprite(Sprite sprite, float x, float y) {
        Images.Slot slot = images.get(sprite.image());
        if (!spritePen.continues(slot)) {
            openSprites(slot);
        }
        return spritePen.stamp(sprite, slot, x, y);
    }

    private void openSprites(Images.Slot slot) {
        if (slot.texture == target) {
            throw new IllegalStateException(slot.image + " cannot be drawn into itself");
        }
        next(SPRITE);
        spritePen.open(list, slot.texture);
    }

    @Override
    public Drawing.OfShape rect(float x, float y, float width, float height) {
        next(SHAPE);
        return shapePen.rect(list, x, y, width, height);
    }

    @Override
    public Drawing.OfShape circle(float x, float y, float radius) {
        next(SHAPE);
        return shapePen.circle(list, x, y, radius);
    }

    @Override
    public Drawing.OfShape line(float fromX, float fromY, float toX, float toY, float thickness) {
        next(SHAPE);
        return shapePen.line(list, fromX, fromY, toX, toY, thickness);
    }

    @Override
    public Drawing.OfShape triangle(float x1, float y1, float x2, float y2, float x3, float y3) {
        next(SHAPE);
        return shapePen.triangle(list, x1, y1, x2, y2, x3, y3);
    }

    @Override
    public Drawing.OfText text(CharSequence text, float x, float y) {
        next(TEXT);
        return textPen.start(list, target, text, x, y);
    }

    @Override
    public float textWidth(Font font, float size, CharSequence text, int start, int end) {
        return ruler.width(font, text, start, end) * size;
    }

    @Override
    public TextLayout layout(Font font, float size, CharSequence text, float width, TextLayout.Align align) {
        layouts.load(text);
        return layouts.set(font, size, width, align, null);
    }

    @Override
    public float lineHeight(Font font, float size) {
        return fonts.first(font).lineHeight * size;
    }
}
