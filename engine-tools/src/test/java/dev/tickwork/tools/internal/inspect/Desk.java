package dev.tickwork.tools.internal.inspect;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Typing;
import dev.tickwork.time.Clock;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;

/** A window of 1280 by 720 that only notes where its texts are, with a clock that moves a tick in each frame. */
final class Desk implements Platform, Display, Extension, AutoCloseable {
    /** The inspector's units to a pixel of the game, in a window of this size. */
    private static final float FINENESS = 2;

    private record Text(StringBuilder words, float x, float y) {}

    final Engine engine;
    private final List<Text> texts = new ArrayList<>();
    private View view;
    private long nanos;

    Desk(Options options) {
        engine = Arena.game().start(this, options.with(Options.SEED, 1L));
        frames(1);
    }

    Desk frames(int count) {
        for (int i = 0; i < count; i++) {
            nanos += 1_000_000_000 / 60 + 1;
            engine.frame();
        }
        return this;
    }

    long tick() {
        return engine.simulation().tick();
    }

    List<String> texts() {
        return texts.stream().map(text -> text.words.toString()).toList();
    }

    Desk press(Control control) {
        engine.devices().button(control, true, nanos);
        frames(1);
        engine.devices().button(control, false, nanos);
        return frames(2);
    }

    Desk clickAt(float x, float y) {
        engine.devices().pointer(x, y);
        frames(1);
        // A quick click, or a slow frame, brings the press and the release together.
        engine.devices().button(Mouse.LEFT, true, nanos);
        engine.devices().button(Mouse.LEFT, false, nanos);
        return frames(3);
    }

    Desk click(String start) {
        Text text = texts.stream()
                .filter(shown -> shown.words.toString().startsWith(start))
                .findFirst()
                .orElseThrow(() -> new AssertionError(start + " is not among " + texts()));
        return clickAt((text.x + 2) / FINENESS, (text.y + 4) / FINENESS);
    }

    /** Returns what the search field holds, which is drawn just before its buttons. */
    String typed() {
        return texts().get(texts().indexOf("← Change") - 1);
    }

    /** Replaces what the search field holds. */
    Desk type(String words) {
        Text next = texts.stream()
                .filter(text -> text.words.toString().equals("← Change"))
                .findFirst()
                .orElseThrow();
        clickAt((next.x - 20) / FINENESS, (next.y + 4) / FINENESS);
        engine.devices().typing().key(Key.A, Typing.CONTROL);
        engine.devices().typing().type(words);
        return frames(2);
    }

    /** Runs frames until a text shows, as one does when the copy of the game has answered. */
    Desk await(String start) throws InterruptedException {
        for (int i = 0; texts().stream().noneMatch(text -> text.startsWith(start)); i++) {
            if (i == 3000) throw new AssertionError(start + " is not among " + texts());
            Thread.sleep(10);
            frames(1);
        }
        return frames(1);
    }

    @Override
    public Canvas begin() {
        texts.clear();
        return proxy(Canvas.class, (canvas, method, args) -> switch (method.getName()) {
            case "view" -> view;
            case "textWidth" -> 5f * ((int) args[4] - (int) args[3]);
            case "lineHeight" -> 10f;
            case "text" -> note(new Text(new StringBuilder((CharSequence) args[0]), (float) args[1], (float) args[2]));
            default ->
                method.isDefault() ? InvocationHandler.invokeDefault(canvas, method, args) : chain(canvas, method);
        });
    }

    private Object note(Text text) {
        texts.add(text);
        return proxy(Drawing.OfText.class, (self, method, args) -> {
            if (method.getName().equals("append") && args.length == 3) {
                text.words.append((CharSequence) args[0], (int) args[1], (int) args[2]);
            }
            return self;
        });
    }

    private static Object chain(Object canvas, Method method) {
        Class<?> type = method.getReturnType();
        if (type == void.class) return null;
        return type == Canvas.class ? canvas : proxy(type, (self, called, args) -> self);
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    @Override
    public int order() {
        return -11;
    }

    @Override
    public void open(Wiring wiring) {
        view = wiring.get(View.class);
        wiring.add(proxy(Display.class, (self, method, args) -> method.invoke(this, args)));
    }

    @Override
    public boolean poll() {
        return true;
    }

    @Override
    public int end() {
        return 0;
    }

    @Override
    public void present() {}

    @Override
    public int refreshRate() {
        return 60;
    }

    @Override
    public float pixelScale() {
        return 4;
    }

    @Override
    public Clock clock() {
        return () -> nanos;
    }

    @Override
    public void sleep(long wait) {}

    @Override
    public AssetSource assets() {
        return Platform.standard().assets();
    }

    @Override
    public Storage storage(Definition game) {
        return Platform.standard().storage(game);
    }

    @Override
    public List<Extension> extensions() {
        List<Extension> all = new ArrayList<>(Platform.standard().extensions());
        all.add(this);
        return all;
    }

    @Override
    public void close() {
        engine.close();
    }
}
