package dev.tickwork.render.internal.text;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Font;
import dev.tickwork.core.View;
import dev.tickwork.render.Decoders;
import dev.tickwork.render.Typeface;
import dev.tickwork.render.internal.assets.Sources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The loaded fonts, and what is remembered about text in them. The built-in one always stays. */
public final class Fonts implements AutoCloseable {
    private record Opened(Font font, LoadedFont loaded) {}

    final Analyser analyser;
    final Shaper shaper = new Shaper();

    private final View view;
    private final Decoders decoders;
    private final Sources sources;
    private final LoadedFont builtIn = new LoadedFont(0, Typeface.builtIn());
    private final List<Opened> opened = new ArrayList<>();
    private final Map<String, LoadedFont[]> chains = new HashMap<>();
    private Font fallback = Font.BUILT_IN;
    private int lastSerial;

    public Fonts(View view, Decoders decoders, Sources sources) {
        this.view = view;
        this.decoders = decoders;
        this.sources = sources;
        analyser = new Analyser(decoders::textRules);
    }

    /** Returns the font that gives a text its line height. */
    public LoadedFont first(Font font) {
        return chain(font)[0];
    }

    /** Returns the fonts to try in turn: the text's own, the view's fallback, and last the built-in one. */
    LoadedFont[] chain(Font font) {
        Font wanted = view.fallbackFont();
        if (!wanted.name().equals(fallback.name())) {
            fallback = wanted;
            chains.clear();
        }
        LoadedFont[] chain = chains.get(font.name());
        if (chain == null) {
            List<LoadedFont> links = new ArrayList<>();
            for (Font link : font.or(fallback).chain()) {
                links.add(open(link));
            }
            links.add(builtIn);
            chain = links.toArray(new LoadedFont[0]);
            chains.put(font.name(), chain);
        }
        return chain;
    }

    private LoadedFont open(Font font) {
        if (font.name().equals(Font.BUILT_IN.name())) {
            return builtIn;
        }
        for (Opened entry : opened) {
            if (entry.font().name().equals(font.name())) {
                return entry.loaded();
            }
        }
        Typeface typeface = decoders.font(font);
        try {
            LoadedFont loaded = new LoadedFont(++lastSerial, typeface);
            sources.note(font, List.of(font.name()));
            opened.add(new Opened(font, loaded));
            return loaded;
        } catch (RuntimeException e) {
            typeface.close();
            throw e;
        }
    }

    /** Frees the fonts that have filled up. They are opened again when they are next used. */
    public void beginFrame() {
        for (int i = opened.size() - 1; i >= 0; i--) {
            if (opened.get(i).loaded().typeface.isFull()) {
                free(i);
            }
        }
    }

    /** Frees the other fonts, except for the view's fallback if {@code keepFallback}, since no scene names that. */
    public void keepOnly(Set<Asset> needed, boolean keepFallback) {
        List<Font> spared = keepFallback ? fallback.chain() : List.of();
        for (int i = opened.size() - 1; i >= 0; i--) {
            Font font = opened.get(i).font();
            if (!needed.contains(font) && !spared.contains(font)) {
                free(i);
            }
        }
    }

    private void free(int index) {
        Opened entry = opened.remove(index);
        chains.clear();
        entry.loaded().typeface.close();
        sources.forget(entry.font());
    }

    @Override
    public void close() {
        keepOnly(Set.of(), false);
    }
}
