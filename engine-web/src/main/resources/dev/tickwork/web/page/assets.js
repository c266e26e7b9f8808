// Fetches the files in this game's manifest before it starts, since a game reads its assets without waiting.
"use strict";

/** Each asset's content, as an ArrayBuffer, by name. */
tickwork.assets = new Map();

tickwork.preparations.push(async () => {
  const manifest = await new Response(await tickwork.download("assets.json", "assets.json")).json();
  for (const asset of manifest.assets) tickwork.total += asset.size;
  // A browser fails requests when thousands are open, so a few loops share one iterator.
  const AT_ONCE = 16;
  const waiting = manifest.assets.values();
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (const asset of waiting) {
      const address = tickwork.root + "assets/" + asset.name.split("/").map(encodeURIComponent).join("/");
      tickwork.assets.set(asset.name, await tickwork.download(address, asset.name, asset.size));
    }
  }));
});
