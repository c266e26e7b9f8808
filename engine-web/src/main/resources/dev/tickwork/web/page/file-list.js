// The Files button and its dialog, where the player opens, downloads, uploads and deletes what the game has stored.
"use strict";

(() => {
  const BUTTON_MILLISECONDS = 3000;
  const { element, button, files, notices, storage } = tickwork;
  const words = (tag, english) => tickwork.say(element(tag), english);

  const rows = element("tbody");
  const picker = element("input", { type: "file", id: "upload", multiple: true, hidden: true });
  const dialog = element("dialog", { id: "files" },
    words("h2", "Saves, replays and settings"),
    element("table", {}, rows),
    words("p", "They are kept in this browser only. To open a replay or a save of your own, drop it on the page."),
    picker,
    button("Upload", () => picker.click()),
    button("Close", () => dialog.close()));
  const opener = button("Files", () => {
    dialog.showModal();
    // The rest of the page takes no clicks while the dialog is open.
    dialog.append(notices.list);
    list();
  });
  opener.id = "show-files";
  document.body.append(opener, dialog);

  function rowOf([name, { bytes, time }]) {
    const open = button("Open", () => {
      dialog.close();
      files.open({ name, bytes });
    });
    const remove = () => notices.show(`Delete ${name} for good?`, { "Delete it": () => storage.remove(name) });
    const when = storage.isStored(name) ? new Date(time).toLocaleString() : tickwork.translate("not stored");
    return element("tr", {},
      element("th", { scope: "row" }, name),
      element("td", {}, `${Math.ceil(bytes.length / 1024)} KB, ${when}`),
      element("td", {},
        /\.(replay|save)$/.test(name) ? open : "",
        button("Download", () => storage.download(name, bytes)),
        button("Delete", remove)));
  }

  function list() {
    if (!dialog.open) return;
    const newestFirst = Array.from(storage.files).sort(([, a], [, b]) => b.time - a.time);
    rows.replaceChildren(...newestFirst.map(rowOf));
    if (!newestFirst.length) rows.append(element("tr", {}, words("td", "Nothing is stored yet.")));
  }

  storage.onchange = list;
  picker.onchange = () => {
    for (const chosen of picker.files) files.receive(chosen, files.keep);
    picker.value = "";
  };
  dialog.onkeydown = event => event.stopPropagation();
  dialog.onclose = () => {
    if (!dialog.open) document.body.append(notices.list);
  };

  // The button would cover a corner of the game, so it shows only for a moment after the pointer has been near it.
  let hiding = 0;
  for (const type of ["pointermove", "pointerdown"]) {
    addEventListener(type, event => {
      if (event.clientX > innerWidth / 4 || event.clientY > innerHeight / 4) return;
      opener.classList.add("shown");
      clearTimeout(hiding);
      hiding = setTimeout(() => opener.classList.remove("shown"), BUTTON_MILLISECONDS);
    }, { capture: true, passive: true });
  }
})();
