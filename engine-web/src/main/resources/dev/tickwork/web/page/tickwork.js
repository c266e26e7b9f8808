// The page's side of dev.tickwork.web.internal.page.Page: it loads the game, and shows how it ended.
"use strict";

const tickwork = {
  /** The address of the site's shared files, relative to this page. */
  root: document.body.dataset.root,
  /** What tells this page's build of the site from any other. */
  version: document.body.dataset.version,
  /** Functions whose promises must settle before the game's main method runs. Other scripts add theirs. */
  preparations: [],
  /** The same, for those that need the others to be done. */
  lastPreparations: [],
  /** The run's last line, once it has ended. */
  lastLine: null,
  /** What the page told the player, if the game failed. */
  failure: null,
  /** Whether the game waits for the player's first click. */
  awaitsPlayer: false,

  /** Returns one of the page's English texts in the game's language, once the game has said which that is. */
  translate: english => english,
  direction: "ltr",

  /** Gives an element one of the page's English texts, and keeps it in the game's language. */
  say(element, english) {
    element.dataset.english = english;
    try {
      element.textContent = this.translate(english);
    } catch {
      element.textContent = english; // The game may have crashed.
    }
    element.dir = element.textContent === english ? "ltr" : this.direction;
    return element;
  },

  useLanguage(tag, rightToLeft, translate) {
    Object.assign(this, { translate, direction: rightToLeft ? "rtl" : "ltr" });
    document.documentElement.lang = tag;
    for (const element of document.querySelectorAll("[data-english]")) this.say(element, element.dataset.english);
  },

  async start() {
    const unfit = "This browser cannot run the game, which needs WebAssembly with garbage collection (WasmGC)."
      + " Update the browser, or try a current Chrome, Edge or Firefox.";
    // A module that has nothing in it but the type of a struct.
    const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);
    if (!globalThis.WebAssembly?.validate(probe)) return this.fail(unfit);
    if (location.protocol === "file:") {
      return this.fail("A browser will not run a game straight from the disk. Put its folder on a web server.");
    }
    try {
      const [program] = await Promise.all([
        // The bytes are passed, since not every server gives the file its proper type.
        this.download(this.root + "game.wasm", "game.wasm").then(code => TeaVM.wasmGC.load(code)),
        Promise.all(this.preparations.map(prepare => prepare()))
          .then(() => Promise.all(this.lastPreparations.map(prepare => prepare()))),
      ]);
      program.exports.main([document.body.dataset.game]);
    } catch (error) {
      this.fail(error instanceof WebAssembly.CompileError
        ? `game.wasm: is damaged, or needs a newer browser (${error.message})`
        : "The game could not start: " + error.message);
    }
  },

  /** The bytes that downloads have brought so far, and that they are known to bring in all. */
  loaded: 0,
  total: 0,

  /** Fetches a file into an ArrayBuffer, behind the progress bar. If its size is given, the caller has added that to the total. */
  async download(address, name, size = 0) {
    const unreachable = () => Promise.reject(new Error(`${name}: could not be downloaded. Check the connection and reload the page.`));
    // A file that was fetched while the site was being uploaded could be cached under the wrong version.
    const response = await fetch(`${address}?v=${this.version}`, { cache: "no-cache" }).catch(unreachable);
    if (!response.ok) throw new Error(`${name}: not found on the server (status ${response.status})`);
    let left = size || Number(response.headers.get("Content-Length"));
    this.total += left - size;
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk; !(chunk = await reader.read().catch(unreachable)).done;) {
      chunks.push(chunk.value);
      // A compressed answer brings more than its stated length.
      const counted = Math.min(left, chunk.value.length);
      left -= counted;
      this.loaded += counted;
      if (this.total) document.getElementById("progress").value = this.loaded / this.total;
    }
    return new Blob(chunks).arrayBuffer();
  },

  soon: (() => {
    const channel = new MessageChannel();
    const tasks = [];
    channel.port1.onmessage = () => tasks.shift()();
    return task => {
      tasks.push(task);
      channel.port2.postMessage(null);
    };
  })(),

  /** Calls for the game's next frame. */
  nextFrame: (frame, isHeadless) => isHeadless ? tickwork.soon(frame) : requestAnimationFrame(() => frame()),
  isOnline: () => false,
  /** Whether the frame in hand runs only to keep up with a match, and need not be drawn. */
  isUnseen: false,

  firstFrame() {
    if (this.awaitsPlayer) {
      this.invite(matchMedia("(pointer: coarse)").matches ? "Tap to play" : "Click to play", () => this.admitPlayer());
    } else {
      document.getElementById("cover").hidden = true;
    }
    performance.mark("first-frame");
  },

  /** Dims the game behind its title and a prompt. */
  invite(prompt, onClick) {
    Object.assign(document.getElementById("cover"), { hidden: this.failure !== null, onclick: onClick });
    this.say(document.getElementById("start"), prompt).hidden = false;
    document.getElementById("progress").hidden = true;
  },

  admitPlayer() {
    if (!this.awaitsPlayer) return;
    this.awaitsPlayer = false;
    document.getElementById("cover").hidden = true;
    document.dispatchEvent(new Event("playercame"));
  },

  /** Shows a passing message, or with null takes it away. */
  note(text) {
    this.say(document.getElementById("note"), text ?? "").hidden = text === null;
  },

  async setFullscreen(on) {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  },

  end(lastLine) {
    console.log(lastLine);
    this.lastLine = lastLine;
  },

  fail(text) {
    console.error(text);
    this.failure ??= text;
    this.say(document.getElementById("message"), this.failure).hidden = false;
    document.getElementById("cover").hidden = true;
    this.note(null);
  },
};

// A WebAssembly trap, such as a full stack, is nothing that Java can catch.
addEventListener("error", event => tickwork.fail("The game has crashed: " + (event.error?.stack ?? event.message)));

// A tap is followed by a click on whatever is there by then, such as the "Play again" that a tap on Quit brings up.
for (const id of ["screen", "touch"]) {
  document.getElementById(id).addEventListener("touchend", event => event.cancelable && event.preventDefault());
}
