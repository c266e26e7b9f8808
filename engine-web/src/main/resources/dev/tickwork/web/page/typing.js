// The page's side of dev.tickwork.web.internal.input.TextInput. Only an element that can be edited gets dead keys, an
// input method, the clipboard and a phone's keyboard, so an unseen one lies over the game's text field.
"use strict";

tickwork.TextField = class {
  // A phone's keyboard reports Backspace only as a deletion, so there is always something to delete.
  static #PADDING = "\u200b ";
  static #MOST_KEPT = 200;

  #input = document.createElement("input");
  #listeners = new AbortController();
  #game;
  #shown = false;
  #composing = false;
  /** The part of the input's value that the game has been told of. */
  #reported = "";

  /** Takes the game's functions: type(text), compose(text, caret), erase(), cut() and selection(). */
  constructor(game) {
    this.#game = game;
    const input = Object.assign(this.#input, {id: "typing", hidden: true, autocomplete: "off", spellcheck: false, tabIndex: -1});
    input.setAttribute("autocapitalize", "off");
    input.setAttribute("autocorrect", "off");
    input.setAttribute("aria-label", document.title);
    document.body.append(input);

    const on = (target, type, listener) => target.addEventListener(type, listener, {signal: this.#listeners.signal});
    on(input, "input", () => this.#report());
    on(input, "compositionstart", () => (this.#composing = true));
    on(input, "compositionend", () => {
      this.#composing = false;
      this.#report();
    });
    on(document, "selectionchange", () => this.#composing && this.#report());
    on(input, "paste", event => {
      event.preventDefault();
      game.type(event.clipboardData.getData("text/plain"));
      this.forget();
    });
    on(input, "copy", event => this.#copy(event));
    on(input, "cut", event => this.#copy(event) && game.cut());
    // Undo would act on the unseen text, and not on the game's.
    on(input, "beforeinput", event => event.inputType.startsWith("history") && event.preventDefault());

    const screen = document.getElementById("screen");
    on(screen, "mousedown", event => this.#shown && event.preventDefault());
    on(screen, "pointerup", event => {
      if (!this.#shown) return;
      // A phone brings up its keyboard only for a focus that is given during a tap.
      if (event.pointerType === "touch") input.blur();
      input.focus({preventScroll: true});
      this.forget();
    });
  }

  #copy(event) {
    event.preventDefault();
    const text = this.#game.selection();
    if (text) event.clipboardData.setData("text/plain", text);
    return text !== "";
  }

  /** Tells the game how the value differs from what it knows. Setting the value would break off an input method's next syllable. */
  #report() {
    if (!this.#shown) return;
    const [before, now] = [Array.from(this.#reported), Array.from(this.#input.value)];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    for (let gone = same; gone < before.length; gone++) this.#game.erase();
    const kept = now.slice(0, same).join("");
    const added = now.slice(same).join("");
    if (this.#composing) {
      this.#reported = kept;
      this.#game.compose(added, this.#input.selectionEnd - kept.length);
      return;
    }
    this.#reported = this.#input.value;
    this.#game.compose("", 0);
    this.#game.type(added);
    const tooLong = now.length > tickwork.TextField.#MOST_KEPT && added.endsWith(" ");
    if (tooLong || !this.#reported.startsWith(tickwork.TextField.#PADDING)) this.forget();
  }

  /** Empties the input, once the game's caret may be somewhere else. */
  forget() {
    if (!this.#composing) this.#reported = this.#input.value = tickwork.TextField.#PADDING;
  }

  /** Takes a rectangle in the canvas's own pixels. */
  show(x, y, width, height) {
    const screen = document.getElementById("screen");
    const box = screen.getBoundingClientRect();
    const scale = box.width / screen.width;
    Object.assign(this.#input.style, {
      left: `${box.left + x * scale}px`, top: `${box.top + y * scale}px`, width: `${width * scale}px`, height: `${height * scale}px`,
    });
    if (this.#shown) return;
    this.#shown = true;
    this.#input.hidden = false;
    this.#input.focus({preventScroll: true});
    this.forget();
  }

  hide() {
    this.#shown = this.#composing = false;
    this.#input.blur();
    this.#input.hidden = true;
  }

  close() {
    this.#listeners.abort();
    this.#input.remove();
  }
};

/** A browser allows it only on a secure page, just after a click or a key. Otherwise the player gets the text to copy. */
tickwork.copyText = async text => {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    tickwork.notices.show(text);
  }
};

/** Calls name(code, character) for each key. Only Chromium tells, and not in another site's frame. */
tickwork.readLayout = name => navigator.keyboard?.getLayoutMap().then(keys => keys.forEach((character, code) => name(code, character)), () => {});
