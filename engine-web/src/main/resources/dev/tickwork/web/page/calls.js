// The page's side of dev.tickwork.web.internal.online.PageDialler: a connection to a hub, by whichever wire opens.
"use strict";

tickwork.Call = class {
  /** How long WebTransport has to itself, which allows for a few lost packets. */
  static HEAD_START_MILLISECONDS = 2000;
  static GIVE_UP_MILLISECONDS = 9500;
  static KEEP_ALIVE_MILLISECONDS = 5000;
  /** More than this can only wait here if the other end floods. Each message counts a little more than its size. */
  static MAX_WAITING_BYTES = 48 << 20;
  static MESSAGE_WEIGHT = 64;
  /** The hubs that were last reached without UDP, so that reconnecting does not wait for it. */
  static blocked = new Set();

  /** Why the call is over, as the name of a MatchException.Reason, or null. */
  ending = null;
  /** How long the message that next() last returned had waited. */
  ageMillis = 0;

  #hub;
  #wire = null;
  #attempts = [];
  #failures = 0;
  #failure = "UNREACHABLE";
  #timers;
  #isClosed = false;
  #lastSent = 0;
  #waitingBytes = 0;
  // Each entry has the time at which it is due, which is later than it was queued only if there is a lag.
  #inbox = [];
  #outbox = [];

  /** The hub has an authority, a key or null, its certificates, maxMessageBytes, and a lag and a jitter to add. */
  constructor(hub) {
    const { Call, wires } = tickwork;
    this.#hub = hub;
    this.#timers = [
      setTimeout(() => this.#tryTcp(), Call.blocked.has(hub.authority) ? 0 : Call.HEAD_START_MILLISECONDS),
      setTimeout(() => this.#end(this.#failure), Call.GIVE_UP_MILLISECONDS),
    ];
    tickwork.metronome.keepGoing();
    // Both wires then fail, which would look as if the hub were down.
    if (hub.key && !isSecureContext) tickwork.notices.show("This page cannot reach that hub unless it is opened by HTTPS.");
    this.#try(wires.overUdp);
  }

  #tryTcp() {
    if (this.#attempts.length === 1 && !this.#wire && !this.ending) this.#try(tickwork.wires.overTcp);
  }

  async #try(way) {
    const attempt = new AbortController();
    this.#attempts.push(attempt);
    const ear = {
      heard: bytes => attempt.signal.aborted || this.#heard(bytes),
      closed: () => attempt.signal.aborted || this.#end("CONNECTION_LOST"),
    };
    try {
      const wire = await way(this.#hub, ear, attempt.signal);
      if (!attempt.signal.aborted) this.#opened(wire, attempt);
    } catch (error) {
      if (attempt.signal.aborted) return;
      attempt.abort();
      console.info(`${this.#hub.authority}: ${error.message}`);
      if (error instanceof tickwork.wires.Untrusted) this.#failure = "UNTRUSTED";
      if (++this.#failures === 2) this.#end(this.#failure);
      else this.#tryTcp();
    }
  }

  #opened(wire, winner) {
    this.#wire = wire;
    this.#timers.forEach(clearTimeout);
    for (const attempt of this.#attempts) if (attempt !== winner) attempt.abort();
    tickwork.Call.blocked[wire.sendDatagram ? "delete" : "add"](this.#hub.authority);
    console.info(`Connected to ${this.#hub.authority} by ${wire.sendDatagram ? "WebTransport" : "WebSocket"}`);
    this.#flush(performance.now());
  }

  #end(reason) {
    this.ending ??= reason;
    this.#timers.forEach(clearTimeout);
    this.#attempts.forEach(attempt => attempt.abort());
    this.#wire = null;
  }

  #delay() {
    const { lag, jitter } = this.#hub;
    return Math.max(0, lag + jitter * (2 * Math.random() - 1)) / 2;
  }

  #heard(bytes) {
    if (bytes.length === 0 || this.#isClosed) return;
    this.#waitingBytes += bytes.length + tickwork.Call.MESSAGE_WEIGHT;
    if (bytes.length > this.#hub.maxMessageBytes || this.#waitingBytes > tickwork.Call.MAX_WAITING_BYTES) {
      this.#end("CONNECTION_LOST");
    } else {
      this.#inbox.push({ bytes, due: performance.now() + this.#delay() });
    }
  }

  #flush(now) {
    while (this.#wire && this.#outbox[0]?.due <= now) {
      const { bytes, isDatagram } = this.#outbox.shift();
      // A browser would drop a datagram that is over its limit without a word.
      if (isDatagram && bytes.length <= this.#wire.maxDatagramBytes) {
        this.#wire.sendDatagram(bytes);
      } else {
        this.#wire.send(bytes);
        this.#lastSent = performance.now();
      }
    }
  }

  send(signedBytes, isDatagram) {
    if (this.#isClosed || this.ending) return;
    const delay = this.#delay();
    const due = performance.now() + delay;
    this.#outbox.push({ bytes: new Uint8Array(signedBytes), isDatagram, due });
    if (delay > 0) setTimeout(() => this.#flush(due), delay);
    else this.#flush(due);
  }

  hasDatagrams() {
    return Boolean(this.#wire?.sendDatagram);
  }

  /** Does on each frame what a timer could not, since a hidden tab's are slow. */
  maintain() {
    const now = performance.now();
    tickwork.metronome.keepGoing();
    this.#flush(now);
    if (this.#wire && !this.#isClosed && now - this.#lastSent > tickwork.Call.KEEP_ALIVE_MILLISECONDS) {
      this.#wire.send(new Uint8Array());
      this.#lastSent = now;
    }
  }

  /** Returns the next message as an Int8Array, or null. Once the call is over, nothing waits for its lag. */
  next() {
    const now = performance.now();
    if (this.#inbox.length === 0 || (this.#inbox[0].due > now && !this.ending)) return null;
    const { bytes, due } = this.#inbox.shift();
    this.#waitingBytes -= bytes.length + tickwork.Call.MESSAGE_WEIGHT;
    this.ageMillis = Math.max(0, now - due);
    return new Int8Array(bytes);
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#flush(Infinity);
    if (this.#wire) this.#wire.finish();
    else this.#end("CONNECTION_LOST");
  }
};
