// Messages that leave the game running, each with buttons for what the player can do about it.
"use strict";

/** Makes an element. Children that are strings become text, never markup. */
tickwork.element = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

tickwork.button = (label, action) => tickwork.say(tickwork.element("button", {
  onclick: event => {
    // Otherwise the game's Space and Enter would press the button again.
    event.currentTarget.blur();
    action();
  },
}), label);

tickwork.notices = {
  MAX_SHOWN: 4,
  list: document.body.appendChild(tickwork.element("div", { id: "notices", role: "alert" })),

  /** Shows a text until the player closes it or takes one of the actions, which are functions by their labels. */
  show(text, actions = {}) {
    const repeated = Array.from(this.list.children).find(shown => shown.firstChild.dataset.english === text);
    if (repeated) {
      // It stays in place, in case the player is about to click it, but acts on the latest cause.
      repeated.actions = actions;
      return;
    }
    console.warn(text);
    const buttons = [...Object.keys(actions), "Close"].map(label => tickwork.button(label, () => {
      notice.remove();
      notice.actions[label]?.();
    }));
    const notice = tickwork.element("div", { actions }, tickwork.say(tickwork.element("p"), text), ...buttons);
    this.list.append(notice);
    if (this.list.children.length > this.MAX_SHOWN) this.list.firstChild.remove();
  },
};
