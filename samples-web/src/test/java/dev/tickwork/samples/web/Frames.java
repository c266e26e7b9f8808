package dev.tickwork.samples.web;

import dev.tickwork.web.build.internal.browser.Tab;

/** Waits by the page's frames rather than by the clock, so that a busy machine changes nothing. */
final class Frames {
    private Frames() {}

    /** Waits until the game has seen what came before, and has drawn it. */
    static Tab pass(Tab tab) {
        return pass(tab, 3);
    }

    static Tab pass(Tab tab, int count) {
        tab.evaluate("(async () => { for (let i = 0; i < " + count
                + "; i++) await new Promise(requestAnimationFrame); })()");
        return tab;
    }
}
