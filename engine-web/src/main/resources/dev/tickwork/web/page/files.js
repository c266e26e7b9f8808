// The page's side of dev.tickwork.web.internal.files.PlayerFiles: files that a link names, or that the player drops or
// uploads. A file here is a name and its bytes, as an Int8Array.
"use strict";

tickwork.files = (() => {
  /** The most of a replay or a save that the engine holds in memory. */
  const MAX_MEGABYTES = 32;
  const SETTINGS = "settings.txt";
  const isProfile = name => name.endsWith(".profile");
  const { notices, storage } = tickwork;

  let handler = null;
  let running = false;
  let startingFile = history.state?.tickworkFile ?? null;
  if (startingFile) history.replaceState(null, "");

  /** Reads a stream, and stops as soon as it is too long. */
  async function read(stream) {
    const reader = stream.getReader();
    const parts = [];
    for (let size = 0, part; !(part = await reader.read()).done;) {
      size += part.value.length;
      if (size > MAX_MEGABYTES << 20) {
        await reader.cancel();
        throw new Error(`it is larger than the limit of ${MAX_MEGABYTES} MB`);
      }
      parts.push(part.value);
    }
    return new Int8Array(await new Blob(parts).arrayBuffer());
  }

  async function fetchLinked(name) {
    const address = new URL(name, location.href);
    if (!name.trim()) throw new Error("the link names no file");
    if (address.origin !== location.origin || address.protocol !== location.protocol) {
      throw new Error("a link can name only a file on this site");
    }
    // The mode also refuses a redirection to another site.
    const response = await fetch(address, { mode: "same-origin" });
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    return { name, bytes: await read(response.body), linked: true };
  }

  /** Has the game check a file, and returns its place in the storage. If it is bad, this says so and returns null. */
  function check({ name, bytes }, startsRun) {
    const answer = { name, bytes, problem: `${name}: cannot be opened, because the game has not started` };
    handler?.(answer, startsRun);
    if (!answer.storedName) notices.show(answer.problem);
    return answer.storedName ?? null;
  }

  /** A game that has ended starts again by reloading. The file waits in the history, which no link can write to. */
  async function reloadWith({ name, bytes }) {
    await storage.settled();
    const address = new URL(location.href);
    for (const option of ["replay", "seek", "ticks", "autopilot", "hub", "join", "room", "quick-match"]) {
      address.searchParams.delete(option);
    }
    history.replaceState({ tickworkFile: { name, bytes } }, "", address);
    location.reload();
  }

  const files = {
    async load(game, linkedReplay, guardsStorage, gamesHandler, start) {
      handler = gamesHandler;
      await storage.load(game, guardsStorage);
      try {
        if (linkedReplay !== null) startingFile = await fetchLinked(linkedReplay);
      } catch (error) {
        tickwork.fail(`${linkedReplay || "replay"}: cannot be read (${error.message})`);
        return;
      }
      // As a task of its own, so that a trap in the game is reported like any other.
      tickwork.soon(start);
    },

    takeStartingFile() {
      const file = startingFile;
      startingFile = null;
      return file && { linked: false, ...file };
    },

    markRunning() {
      running = true;
    },

    /** Plays a replay, or starts from a save. A bad file leaves the game as it is. */
    open(file) {
      const isRunning = running && tickwork.lastLine === null && tickwork.failure === null;
      if (!check(file, isRunning)) return;
      if (isRunning) {
        tickwork.admitPlayer();
      } else {
        reloadWith(file).catch(error => notices.show(`${file.name}: cannot be opened (${error.message})`));
      }
    },

    /** Stores a file. It replaces another only if the player says so. */
    keep(file) {
      const name = file.name === SETTINGS ? SETTINGS : check(file, false);
      if (!name) return;
      const write = place => {
        storage.write(place, file.bytes);
        if (place === SETTINGS) notices.show("The uploaded settings apply once you reload the page.");
        if (isProfile(place) && place === name) {
          storage.protectUntilReload(place);
          notices.show("The uploaded profile applies once you reload the page.", {
            Reload: () => storage.settled().then(() => location.reload()),
          });
        }
      };
      if (storage.files.has(name)) {
        notices.show(`There is already a ${name}.`, {
          "Replace it": () => write(name),
          "Keep both": () => write(storage.freeName(name)),
        });
      } else {
        write(name);
      }
    },

    /** Reads a File from the player's machine, and passes it on. */
    async receive(chosen, use) {
      let bytes;
      try {
        bytes = await read(chosen.stream());
      } catch (error) {
        notices.show(`${chosen.name}: cannot be read (${error.message})`);
        return;
      }
      use({ name: chosen.name, bytes });
    },
  };

  addEventListener("dragover", event => event.preventDefault());
  addEventListener("drop", event => {
    event.preventDefault();
    const dropped = event.dataTransfer.files;
    if (dropped.length > 1) notices.show("Drop one replay or save at a time.");
    else if (dropped.length === 1) files.receive(dropped[0], isProfile(dropped[0].name) ? files.keep : files.open);
  });
  return files;
})();
