// The page's side of dev.tickwork.web.internal.input.Gamepads.
"use strict";

/** Writes each pad's buttons and axes into a Float32Array, and returns the connected pads, a bit each. */
tickwork.readGamepads = values => {
  const BUTTONS = 16, AXES = 4;
  let pads;
  try {
    pads = navigator.getGamepads();
  } catch {
    return 0; // The page is in a frame that may not use pads, or the browser keeps them for HTTPS.
  }
  let connected = 0;
  for (let index = 0, at = 0; index < pads.length && at < values.length; index++, at += BUTTONS + AXES) {
    const pad = pads[index];
    if (!pad?.connected) continue;
    connected |= 1 << index;
    for (let i = 0; i < BUTTONS; i++) values[at + i] = pad.buttons[i]?.value ?? 0;
    // On a pad of unknown layout, the later axes may be triggers that rest at one end.
    for (let i = 0; i < AXES; i++) values[at + BUTTONS + i] = i < 2 || pad.mapping === "standard" ? pad.axes[i] ?? 0 : 0;
  }
  return connected;
};
