// The page's side of dev.tickwork.web.internal.display.BrowserTextRules. A browser offers scripts no line breaks or
// directions, so a hidden element lays the text out, and they are read from where its characters land.
"use strict";

tickwork.textRules = (() => {
  /** A font in which every character is blank and 32 ems wide, printed by engine-web/font/blank.py. */
  const BLANK_FILE =
    "AAEAAAAKAIAAAwAgT1MvMkD4R0MAAAEoAAAAYGNtYXAAIrhBAAABkAAAADRnbHlmFwMyOQAAAcwAAAAUaGVhZCoL6jkAAACsAAAANmhoZWEAQhAB" +
    "AAAA5AAAACRobXR4CAAAAAAAAYgAAAAGbG9jYQAKAAoAAAHEAAAABm1heHAABAAFAAABCAAAACBuYW1lAp4KewAAAeAAAAA2cG9zdAADAAAAAAIY" +
    "AAAAIAABAAAAAQAAi2IwRV8PPPUAAwBAAAAAAOV6VoAAAAAA5XpWgAAAAAAAAQABAAAAAwACAAAAAAAAAAEAAABAAAAAAAgAAAAH/wABAAEAAAAA" +
    "AAAAAAAAAAAAAAABAAEAAAACAAMAAQAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAwgAAZAABQAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA" +
    "AAAAAAABAAAAAAAAAAAAAAAAPz8/PwAAAAD//wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAIAAAAAAAAAAAAAAEAAwAKAAAADAANAAAAAAAo" +
    "AAAAAAAAAAIAAAAAAADX/wAAAAEAAOAAABD//wAAAAEAAAAKAAoAAAABAAAAAAABAAEAAgAAMTUXAQEBAAAAAgAeAAMAAQQJAAEACgAAAAMAAQQJ" +
    "AAIADgAKAEIAbABhAG4AawBSAGUAZwB1AGwAYQByAAAAAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==";
  const BLANK = "tickwork-blank";
  /** All its characters share a glyph, so without this a browser would take any two beside Arabic for a ligature. */
  const UNLIGATED = `font: 1px/20px ${BLANK}; font-feature-settings: "rlig" 0`;
  const DEEPEST = 125;
  const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
  const DIRECTIVE = /[\u200F\u202B\u202E\u2067]/;
  let segmenter;

  tickwork.preparations.push(async () => {
    const file = Uint8Array.from(atob(BLANK_FILE), (byte) => byte.charCodeAt(0));
    // A browser that refuses it still plays, and fills the gaps of a game's fonts from its own.
    await new FontFace(BLANK, file).load().then((face) => document.fonts.add(face), () => {});
  });

  /** Lays text out unseen, and returns what `read` makes of the element and of a function that gives a grapheme's box. */
  function laidOut(text, style, read) {
    const element = document.createElement("div");
    element.style.cssText = "all: initial; position: fixed; visibility: hidden; white-space: pre; " +
      "text-rendering: geometricPrecision; -webkit-text-size-adjust: none; " +
      "text-spacing-trim: space-all; text-autospace: no-autospace; " + style;
    element.textContent = text;
    document.documentElement.append(element);
    const range = document.createRange();
    try {
      return read(element, ({ index, segment }) => {
        range.setStart(element.firstChild, index);
        range.setEnd(element.firstChild, index + segment.length);
        // At the start of a line there may also be an empty box at the end of the one before.
        return Array.from(range.getClientRects()).reduce((a, b) => (b.width >= a.width ? b : a), new DOMRect());
      });
    } finally {
      element.remove();
    }
  }

  /** Returns 1 for a right-to-left letter, 0 for another letter or a digit, and otherwise undefined. */
  function directionOf(grapheme) {
    if (/^\p{Nd}/u.test(grapheme)) return 0;
    if (/^\p{L}/u.test(grapheme)) return RIGHT_TO_LEFT.test(grapheme) ? 1 : 0;
  }

  /** Gives levels to graphemes, which are in reading order. Each stretch that lies out of that order is a level deeper. */
  function assignLevels(graphemes, level) {
    const sign = level & 1 ? -1 : 1;
    const ranks = new Map([...graphemes].sort((a, b) => sign * (a.x - b.x)).map((each, rank) => [each, rank]));
    const against = (i) => directionOf(graphemes[i]?.segment ?? "") === (~level & 1);
    for (let start = 0, i = 0, farthest = 0; i < graphemes.length; i++) {
      farthest = Math.max(farthest, ranks.get(graphemes[i]));
      if (farthest > i) continue;
      if (start < i && level < DEEPEST) {
        assignLevels(graphemes.slice(start, i + 1), level + 1);
      } else {
        // A letter alone has no order to show its direction by.
        graphemes[i].level = against(i) && !against(i - 1) && !against(i + 1) ? level + 1 : level;
      }
      start = i + 1;
    }
  }

  function findLevels(text, graphemes) {
    return laidOut(text, UNLIGATED, (element, boxOf) => {
      element.dir = "auto";
      const base = getComputedStyle(element).direction === "rtl" ? 1 : 0;
      const seen = graphemes.filter((grapheme) => {
        const box = boxOf(grapheme);
        grapheme.x = box.left;
        return box.width > 0;
      });
      assignLevels(seen, base);
      return base;
    });
  }

  const graphemesOf = (text) => Array.from((segmenter ??= new Intl.Segmenter()).segment(text));

  return {
    BLANK,
    laidOut,
    graphemesOf,

    /** Returns each character's level with the given bits added, and last the paragraph's level. */
    describe(text, graphemeBit, breakBit) {
      const graphemes = graphemesOf(text);
      const traits = new Int32Array(text.length + 1);
      let level = RIGHT_TO_LEFT.test(text) || DIRECTIVE.test(text) ? findLevels(text, graphemes) : 0;
      traits[text.length] = level;
      const narrow = `${UNLIGATED}; width: 0; white-space: pre-wrap; line-break: strict`;
      laidOut(text, narrow, (element, boxOf) => {
        let top;
        for (const grapheme of graphemes) {
          const box = boxOf(grapheme);
          level = grapheme.level ?? level;
          traits.fill(level, grapheme.index, grapheme.index + grapheme.segment.length);
          traits[grapheme.index] |= graphemeBit | (box.width > 0 && box.top > top + 10 ? breakBit : 0);
          if (box.width > 0) top = box.top;
        }
      });
      return traits;
    },
  };
})();
