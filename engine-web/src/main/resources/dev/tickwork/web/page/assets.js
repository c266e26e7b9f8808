// Fetches the files in this game's manifest before it starts, since a game reads its assets without waiting.
"use strict";

/** Each asset's content, as an ArrayBuffer, by name. */
tickwork.assets = new Map();

(() => {
  /** Such a font is large and few players need it, so it is left until the game asks. */
  const FONT_OF_A_LANGUAGE = /(^|\/)languages\/.*\.(ttf|otf|ttc)$/i;
  /** The names of those that have not arrived, each with whether it has been asked for. */
  const later = new Map();
  const addressOf = name => tickwork.root + "assets/" + name.split("/").map(encodeURIComponent).join("/");

  tickwork.preparations.push(async () => {
    const manifest = await new Response(await tickwork.download("assets.json", "assets.json")).json();
    if (manifest.version !== tickwork.version) {
      // This page came from a cache, with the scripts of an earlier build. Reloading asks the server for it again.
      if (performance.getEntriesByType("navigation")[0]?.type !== "reload") location.reload();
      throw new Error("its files are of two different builds. If it is being updated, reload the page in a few minutes.");
    }
    for (const asset of manifest.assets) {
      if (FONT_OF_A_LANGUAGE.test(asset.name)) later.set(asset.name, false);
      else tickwork.total += asset.size;
    }
    // A browser fails requests when thousands are open, so a few loops share one iterator.
    const AT_ONCE = 16;
    const waiting = manifest.assets.filter(asset => !later.has(asset.name)).values();
    await Promise.all(Array.from({ length: AT_ONCE }, async () => {
      for (const asset of waiting) {
        tickwork.assets.set(asset.name, await tickwork.download(addressOf(asset.name), asset.name, asset.size));
      }
    }));
  });

  /** Starts to fetch a font that was left until later, and returns whether there is nothing more to wait for. */
  tickwork.fetchAsset = name => {
    if (later.get(name) === false) {
      later.set(name, true);
      tickwork.download(addressOf(name), name).then(async content => {
        await tickwork.fonts.load(name, content);
        tickwork.assets.set(name, content);
      }).catch(error => tickwork.notices.show(error.message)).finally(() => later.delete(name));
    }
    return !later.has(name);
  };
})();
