// The page's side of dev.tickwork.web.internal.display.WebDecoders. A browser takes its time over a JPEG and a game
// cannot wait, so each one among the assets is decoded before the game starts.
"use strict";

tickwork.jpegs = (() => {
  const EXIF = 0xE1, COLOUR_PROFILE = 0xE2, SCAN = 0xDA;
  const bitmaps = new Map();

  /** Leaves out what would make the browser turn the picture or change its colours. The game does the turning. */
  function bare(file) {
    const parts = [];
    let from = 0;
    for (let at = 2; at + 4 <= file.length;) {
      const marker = file[at + 1];
      if (file[at] !== 0xFF || marker === 0xFF) {
        at++;
        continue;
      }
      if (marker === SCAN) break;
      const end = at + 2 + (file[at + 2] << 8 | file[at + 3]);
      if (marker === EXIF || marker === COLOUR_PROFILE) {
        parts.push(file.subarray(from, at));
        from = end;
      }
      at = end;
    }
    return new Blob([...parts, file.subarray(from)], { type: "image/jpeg" });
  }

  tickwork.lastPreparations.push(() => Promise.all(Array.from(tickwork.assets, async ([name, content]) => {
    const file = new Uint8Array(content);
    // A damaged one is reported if the game uses it, as on the desktop.
    if (file[0] === 0xFF && file[1] === 0xD8) bitmaps.set(name, await createImageBitmap(bare(file)).catch(() => null));
  })));

  return {
    /** Returns an asset's ImageData as it is stored, or null if it could not be decoded. */
    read(name) {
      const bitmap = bitmaps.get(name);
      if (!bitmap) return null;
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
      context.drawImage(bitmap, 0, 0);
      return context.getImageData(0, 0, bitmap.width, bitmap.height);
    },
  };
})();
