// The page's side of dev.tickwork.web.internal.page.Page: it loads the game, and shows how it ended.
"use strict";

const tickwork = {
  /** The address of the site's shared files, relative to this page. */
  root: document.body.dataset.root,
  /** Functions whose promises must settle before the game's main method runs. Other scripts add theirs. */
  preparations: [],
  /** The run's last line, once it has ended. */
  lastLine: null,
  /** What the page told the player, if the game failed. */
  failure: null,

  async start() {
    try {
      const [program] = await Promise.all([
        TeaVM.wasmGC.load(this.root + "game.wasm"),
        ...this.preparations.map(prepare => prepare()),
      ]);
      program.exports.main([document.body.dataset.game]);
    } catch (error) {
      this.fail("The game could not start: " + error.message);
    }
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

  firstFrame() {
    document.getElementById("progress").hidden = true;
    performance.mark("first-frame");
  },

  end(lastLine) {
    console.log(lastLine);
    this.lastLine = lastLine;
  },

  fail(text) {
    console.error(text);
    this.failure ??= text;
    const message = document.getElementById("message");
    message.textContent = this.failure;
    message.hidden = false;
    document.getElementById("progress").hidden = true;
  },
};

// A WebAssembly trap, such as a full stack, is nothing that Java can catch.
addEventListener("error", event => tickwork.fail("The game has crashed: " + (event.error?.stack ?? event.message)));
