// Fetches the files in this game's manifest before it starts, since a game reads its assets without waiting.
"use strict";

/** Each asset's content, as an ArrayBuffer, by name. */
tickwork.assets = new Map();

tickwork.preparations.push(async () => {
  const manifest = await new Response(await tickwork.download("assets.json", "assets.json")).json();
  await Promise.all(manifest.assets.map(async asset => {
    const address = tickwork.root + "assets/" + asset.name.split("/").map(encodeURIComponent).join("/");
    tickwork.assets.set(asset.name, await tickwork.download(address, asset.name, asset.size));
  }));
});
