// Keeps frames coming during a match when the browser sends none, as in a hidden tab or an iframe that is out of sight.
// A page's own timers are slowed down there too, but a worker's are not.
"use strict";

tickwork.metronome = (() => {
  const BEAT_MILLISECONDS = 10;
  /** A page that has had no animation frame for this long counts as unseen. */
  const OVERDUE_MILLISECONDS = 250;
  /** How long it goes on after a connection was last used, which covers the gaps in reconnecting. */
  const GRACE_MILLISECONDS = 20_000;

  let worker = null;
  let wantedUntil = 0;
  let waiting = null;
  let headless = false;
  let lastRefresh = 0;
  let awaitsRefresh = false;
  let awaitsBeat = false;

  const isUnseen = () => document.hidden || performance.now() - lastRefresh > OVERDUE_MILLISECONDS;

  function runFrame(unseen) {
    const frame = waiting;
    waiting = null;
    tickwork.isUnseen = unseen;
    frame?.();
    tickwork.isUnseen = false;
  }

  function refreshed() {
    awaitsRefresh = false;
    runFrame(false);
    lastRefresh = performance.now();
  }

  // Each beat is asked for, so that none pile up behind a long frame.
  function askForBeat() {
    if (awaitsBeat) return;
    awaitsBeat = true;
    worker.postMessage(headless || isUnseen() ? BEAT_MILLISECONDS : OVERDUE_MILLISECONDS / 4);
  }

  function beat() {
    awaitsBeat = false;
    if (headless || isUnseen()) runFrame(!headless);
    else if (waiting) askForBeat();
  }

  tickwork.isOnline = () => performance.now() < wantedUntil;

  const usualNextFrame = tickwork.nextFrame;
  tickwork.nextFrame = (frame, isHeadless) => {
    if (!tickwork.isOnline()) return usualNextFrame(frame, isHeadless);
    waiting = frame;
    headless = isHeadless;
    askForBeat();
    if (!headless && !awaitsRefresh) {
      awaitsRefresh = true;
      requestAnimationFrame(refreshed);
    }
  };

  return {
    keepGoing() {
      wantedUntil = performance.now() + GRACE_MILLISECONDS;
      if (worker) return;
      const script = "onmessage = event => setTimeout(() => postMessage(null), event.data);";
      worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      worker.onmessage = beat;
      lastRefresh = performance.now();
    },
  };
})();
