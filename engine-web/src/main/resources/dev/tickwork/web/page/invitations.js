// Links to a match: the question that one raises here, and the one that a player can give to friends.
"use strict";

tickwork.invitations = {
  /** Asks before a link's match is joined, and tells the answer. The room's code and the name may be empty. */
  ask(address, room, name, answer) {
    const { element, button } = tickwork;
    const LONGEST_CODE = 12;
    const quoted = text => element("b", {}, element("bdi", {}, text));
    const choice = (label, joins) => button(label, () => {
      question.remove();
      // As a task of its own, so that a trap in the game is reported like any other.
      tickwork.soon(() => answer(joins));
    });
    const question = element("div", { id: "invitation", role: "alertdialog" },
      element("p", {},
        "This link leads to an online match",
        ...address ? [" at ", quoted(address.split("/")[0])] : [],
        ...room ? [", in the room ", quoted(room.slice(0, LONGEST_CODE))] : [],
        ...name ? [", as ", quoted(name)] : [],
        "."),
      element("p", {}, "The server will see your IP address. It and the other players will get your name and your"
        + " profile in this game, and the match may change the progress that your profile keeps."),
      choice("Join", true),
      choice("Play offline", false));
    document.getElementById("progress").hidden = true;
    document.getElementById("cover").append(question);
  },

  /** Returns the address of this page in a room. */
  linkTo(hub, room) {
    const link = new URL(location.href);
    link.hash = "";
    link.search = new URLSearchParams({ hub, room });
    return link.href;
  },
};
