// The page's side of dev.tickwork.web.internal.display.BrowserTypeface. A browser takes its time over a font and a game
// cannot wait, so each one among the assets is loaded before the game starts.
"use strict";

tickwork.fonts = (() => {
  const { BLANK, laidOut, graphemesOf } = tickwork.textRules;
  const SIGNATURES = ["\0\x01\0\0", "OTTO", "true", "ttcf"];
  const CONTINUED = -1;
  /** The sizes in pixels at which text is measured, and at which its pictures are compared. */
  const EM = 512, TRIAL_EM = 32;
  /** The most graphemes in one picture. */
  const LONGEST = 32;
  /** Spaces, Chinese, Japanese and Korean join nothing. In a string, a canvas would squeeze their punctuation. */
  const ALONE = /^[ \u2E80-\uD7A3\uFF00-\uFFEF]/;
  const families = new Map();
  let context;

  let loads = 0;

  async function load(name, content) {
    const number = loads++;
    if (!SIGNATURES.includes(String.fromCharCode(...new Uint8Array(content.slice(0, 4))))) return;
    // A damaged one is reported if the game uses it, as on the desktop.
    const face = await new FontFace(`tickwork-${number}`, content).load().catch(() => null);
    if (face) {
      document.fonts.add(face);
      families.set(name, `tickwork-${number}`);
    }
  }

  tickwork.lastPreparations.push(() => Promise.all(Array.from(tickwork.assets, ([name, content]) => load(name, content))));

  /** Readies the canvas, with at least this much of it clear. */
  function prepare(family, em, rightToLeft, width = 1, height = 1) {
    context ??= new OffscreenCanvas(256, 256).getContext("2d", { willReadFrequently: true });
    if (context.canvas.width < width) context.canvas.width = width;
    if (context.canvas.height < height) context.canvas.height = height;
    context.clearRect(0, 0, width, height);
    context.font = `${em}px ${family}`;
    context.direction = rightToLeft ? "rtl" : "ltr";
    context.textAlign = "left";
    context.fontKerning = "normal";
    context.textRendering = "geometricPrecision";
    return context;
  }

  /** Returns the alpha of each pixel, once `draw` has had the canvas. */
  function picture(family, em, rightToLeft, width, height, draw) {
    draw(prepare(family, em, rightToLeft, width, height));
    const colours = context.getImageData(0, 0, width, height).data;
    const alphas = new Uint8Array(width * height);
    for (let i = 0; i < alphas.length; i++) alphas[i] = colours[4 * i + 3];
    return alphas;
  }

  /** A canvas draws strings and not glyphs, so a glyph here is the number of a string. */
  class Face {
    #family;
    #glyphs = [{ text: "", rightToLeft: false }];
    #numbers = new Map();
    #separable = new Map();
    #lineHeight;
    #baseline;

    constructor(family) {
      this.#family = family;
      const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = prepare(family, 2 * EM).measureText("");
      const height = laidOut("\n", `font: ${2 * EM}px ${family}`, (element) => element.getBoundingClientRect().height);
      this.#lineHeight = height / (2 * EM);
      this.#baseline = (height + ascent - descent) / 2 / (2 * EM);
    }

    lineHeight() { return this.#lineHeight; }

    baseline() { return this.#baseline; }

    has(grapheme) {
      return prepare(`${this.#family}, ${BLANK}`, TRIAL_EM).measureText(grapheme).width < 30 * TRIAL_EM;
    }

    shape(text, rightToLeft) {
      const graphemes = graphemesOf(text);
      const style = `font: ${EM}px ${this.#family}; direction: ${rightToLeft ? "rtl" : "ltr"}; unicode-bidi: bidi-override`;
      laidOut(text, style, (element, boxOf) => {
        const boxes = graphemes.map(boxOf), whole = element.getBoundingClientRect().width;
        // Boxes may overlap, so each grapheme gets the room from the end of the one before to its own.
        let reached = 0;
        const origin = element.getBoundingClientRect()[rightToLeft ? "right" : "left"];
        graphemes.forEach((grapheme, i) => {
          const edge = boxes[i].width > 0 ? Math.abs(boxes[i][rightToLeft ? "left" : "right"] - origin) : 0;
          const end = i + 1 < graphemes.length ? Math.max(reached, edge) : whole;
          grapheme.advance = (end - reached) / EM;
          reached = end;
        });
      });
      const numbers = [];
      for (let start = 0, end; start < graphemes.length; start = end) {
        end = start + 1;
        const inWord = (i) => i < graphemes.length && !ALONE.test(graphemes[i].segment);
        while (inWord(start) && inWord(end) && end - start < LONGEST) end++;
        const word = graphemes.slice(start, end);
        for (const piece of this.#isSeparable(word, rightToLeft) ? word.map((each) => [each]) : [word]) {
          const x = rightToLeft ? piece[0].advance - widthOf(piece) : 0;
          const glyph = this.#number(textOf(piece), rightToLeft);
          piece.forEach((each, i) => numbers.push(i ? CONTINUED : glyph, each.index, each.advance, x));
        }
      }
      return Float32Array.from(numbers);
    }

    /** Returns whether a word looks the same drawn a grapheme at a time, which takes far less of the atlas. */
    #isSeparable(word, rightToLeft) {
      if (word.length === 1) return true;
      const text = textOf(word);
      if (!this.#separable.has(text)) {
        const width = widthOf(word) * TRIAL_EM;
        const trial = (draw) => picture(this.#family, TRIAL_EM, rightToLeft, Math.ceil(width) + 2 * TRIAL_EM, 2 * TRIAL_EM, draw);
        const whole = trial((canvas) => canvas.fillText(text, TRIAL_EM, 1.4 * TRIAL_EM));
        const apart = trial((canvas) => word.reduce((pen, { segment, advance }) => {
          const next = pen + advance * TRIAL_EM;
          canvas.fillText(segment, TRIAL_EM + (rightToLeft ? width - next : pen), 1.4 * TRIAL_EM);
          return next;
        }, 0));
        // A browser places glyphs to a quarter of a pixel, which may change an edge by as much.
        this.#separable.set(text, whole.every((alpha, i) => Math.abs(alpha - apart[i]) < 128));
      }
      return this.#separable.get(text);
    }

    #number(text, rightToLeft) {
      const key = +rightToLeft + text;
      if (!this.#numbers.has(key)) this.#numbers.set(key, this.#glyphs.push({ text, rightToLeft }) - 1);
      return this.#numbers.get(key);
    }

    measure(glyph, em, shift) {
      const { text, rightToLeft } = this.#glyphs[glyph];
      const ink = prepare(this.#family, em, rightToLeft).measureText(text);
      const left = shift - ink.actualBoundingBoxLeft, right = shift + ink.actualBoundingBoxRight;
      if (!(right > left)) return new Int32Array(4);
      const top = -ink.actualBoundingBoxAscent, bottom = ink.actualBoundingBoxDescent;
      return Int32Array.of(Math.floor(left) - 1, Math.floor(top) - 1, Math.ceil(right) + 1, Math.ceil(bottom) + 1);
    }

    rasterize(glyph, em, shift, left, top, width, height) {
      const { text, rightToLeft } = this.#glyphs[glyph];
      const draw = (canvas) => canvas.fillText(text, shift - left, -top);
      return new Int8Array(picture(this.#family, em, rightToLeft, width, height, draw).buffer);
    }
  }

  const textOf = (graphemes) => graphemes.map((each) => each.segment).join("");
  const widthOf = (graphemes) => graphemes.reduce((sum, each) => sum + each.advance, 0);

  return {
    load,
    /** Returns an asset's font, or null if it could not be loaded. */
    open: (name) => (families.has(name) ? new Face(families.get(name)) : null),
  };
})();
