// The player's files. A game reads them without waiting, so all of them are held in memory, and each change is then
// written to IndexedDB in a transaction of its own, which either happens whole or leaves the stored file as it was.
"use strict";

tickwork.storage = (() => {
  const VERSION = 1;
  const STORE = "files";
  const OPEN_MILLISECONDS = 10_000;

  const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
  const thisPage = newId();
  /** The id of each file in the database, as this page last saw it. Any other id means that another tab wrote it. */
  const seen = new Map();
  /** The files, by name, that have not reached the database. */
  const unstored = new Map();
  const pending = new Set();
  const createdByGame = new Set();
  const uploaded = new Set();
  let database = null;
  let whyUnavailable = null;
  let otherTabs = null;
  let guarded = false;

  const resultOf = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  const reasonFor = error => error?.name === "QuotaExceededError"
    ? "this browser's storage is full"
    : `this browser's storage is blocked or has failed (${error?.message})`;

  /** Returns the first of a.save, a-2.save, a-3.save and so on that is not taken. */
  const freeName = (name, isTaken) => {
    const [, stem, ending] = /^(.*?)(\.[^./]*)?$/s.exec(name);
    let free = name;
    for (let copy = 2; isTaken(free); copy++) free = `${stem}-${copy}${ending ?? ""}`;
    return free;
  };

  function changed() {
    storage.revision++;
    storage.onchange();
  }

  /** Takes what the database holds under a name, which may be nothing. */
  function adopt(name, file) {
    seen.set(name, file?.id);
    unstored.delete(name);
    if (file) storage.files.set(name, file);
    else storage.files.delete(name);
  }

  async function open(name) {
    const request = indexedDB.open(name, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const opened = await new Promise((resolve, reject) => {
      resultOf(request).then(resolve, reject);
      setTimeout(reject, OPEN_MILLISECONDS, new Error("it does not answer"));
    });
    // Listening starts first, so that no change falls between the reading and the listening.
    otherTabs = new BroadcastChannel(name);
    otherTabs.onmessage = event => reread(opened, event.data).catch(console.warn);
    const store = opened.transaction(STORE).objectStore(STORE);
    const [names, files] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    names.forEach((key, i) => adopt(key, files[i]));
    opened.onversionchange = () => opened.close();
    return opened;
  }

  async function reread(opened, name) {
    const file = await resultOf(opened.transaction(STORE).objectStore(STORE).get(name));
    if (!unstored.has(name)) {
      adopt(name, file);
      changed();
    }
  }

  /** Writes a file, or deletes it if that is null, unless another tab has written one that this page has not seen. */
  async function commit(name, file) {
    if (!database) throw whyUnavailable;
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [{ theirs, placed }] = await Promise.all([change(transaction.objectStore(STORE), name, file), ended]);
    if (unstored.get(name) === file) adopt(name, theirs ?? file);
    if (theirs && file) {
      adopt(placed, file);
      tickwork.notices.show(`Another tab has just written ${name}, so this tab's is stored as ${placed}.`);
    }
    otherTabs.postMessage(placed);
  }

  async function change(store, name, file) {
    const [held, names] = await Promise.all([resultOf(store.get(name)), resultOf(store.getAllKeys())]);
    const theirs = held && held.writer !== thisPage && held.id !== seen.get(name) ? held : null;
    const placed = theirs ? freeName(name, other => names.includes(other) || storage.files.has(other)) : name;
    if (file) store.put(file, placed);
    else if (!theirs) store.delete(name);
    return { theirs, placed };
  }

  function queue(name, file, reportFailure) {
    unstored.set(name, file);
    const done = commit(name, file).catch(error => reportFailure(reasonFor(error))).finally(() => {
      pending.delete(done);
      changed();
    });
    pending.add(done);
    changed();
  }

  const storage = {
    /** Each file by name: its bytes as an Int8Array, the time of writing, its own id and its writer's. */
    files: new Map(),
    /** Goes up with each change. */
    revision: 0,
    /** Whether the files have been read, or have proved unavailable. */
    loaded: false,
    onchange() {},

    /** Reads a game's files. If they cannot be had, the game still runs, with files that last as long as the page. */
    async load(game, isGuarded) {
      guarded = isGuarded;
      try {
        database = await open("tickwork:" + game);
      } catch (error) {
        whyUnavailable = error;
        tickwork.notices.show(`Saves, settings and clips will last only until this page closes: ${reasonFor(error)}.`);
      }
      this.loaded = true;
    },

    /** Returns why the game may not replace or delete a file, or null if it may. */
    refusalOf(name) {
      if (uploaded.has(name)) return "an uploaded file waits there for the page to be reloaded";
      const file = this.files.get(name);
      if (!file) createdByGame.add(name);
      if (!guarded || !file || (createdByGame.has(name) && file.writer === thisPage)) return null;
      tickwork.notices.show(
        `The link that opened this page changes how the game plays, so your ${name} was left as it is.`,
        { "Allow changes from now on": () => guarded = false });
      return "the link that opened this page may not change stored files";
    },

    /** Keeps the game from writing what it read at its start over a file that the player has since uploaded. */
    protectUntilReload: name => uploaded.add(name),

    write(name, bytes) {
      const file = { bytes, time: Date.now(), id: newId(), writer: thisPage };
      this.files.set(name, file);
      queue(name, file, reason => tickwork.notices.show(
        `${name} was not stored: ${reason}. It lasts until this page closes, and what was stored before is unchanged.`,
        { Download: () => this.download(name, bytes) }));
    },

    remove(name) {
      const file = this.files.get(name);
      if (!this.files.delete(name)) return;
      queue(name, null, reason => {
        if (!database) return;
        if (unstored.get(name) === null) adopt(name, file);
        tickwork.notices.show(`${name} was not deleted: ${reason}.`);
      });
    },

    isStored: name => !unstored.has(name),

    freeName: name => freeName(name, other => storage.files.has(other)),

    /** Resolves once every change so far has been stored or has failed. */
    settled: () => Promise.all(pending),

    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      tickwork.element("a", { href, download: name.slice(name.lastIndexOf("/") + 1) }).click();
      // The browser reads the address some time after the click.
      setTimeout(URL.revokeObjectURL, 60_000, href);
    },
  };
  return storage;
})();
