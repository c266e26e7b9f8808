// Fetches the files in this game's manifest before it starts, since a game reads its assets without waiting.
"use strict";

/** Each asset's content, as an ArrayBuffer, by name. */
tickwork.assets = new Map();

tickwork.preparations.push(async () => {
  const fetched = async (address, name) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${name}: not found on the server (status ${response.status})`);
    return response;
  };
  const manifest = await (await fetched("assets.json", "assets.json")).json();
  const progress = document.getElementById("progress");
  progress.max = manifest.assets.reduce((sum, asset) => sum + asset.size, 1);
  progress.value = 0;
  await Promise.all(manifest.assets.map(async asset => {
    const address = tickwork.root + "assets/" + asset.name.split("/").map(encodeURIComponent).join("/");
    tickwork.assets.set(asset.name, await (await fetched(address, asset.name)).arrayBuffer());
    progress.value += asset.size;
  }));
});
