// The page's side of dev.tickwork.web.internal.sound.WebAudio: buffers and sources on one Web Audio context.
"use strict";

tickwork.Sound = class {
  static #GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];
  static #LONGEST_PACKET = 8192;

  /** Why a file did not decode, or null. */
  failure = null;
  /** How many files are being decoded. */
  decoding = 0;

  // A browser without Web Audio leaves the game silent, as a desktop without a sound device does.
  context = globalThis.AudioContext ? new AudioContext() : null;
  #listeners = new AbortController();
  #polledAt = 0;

  constructor() {
    const options = {capture: true, signal: this.#listeners.signal};
    for (const gesture of tickwork.Sound.#GESTURES) addEventListener(gesture, () => this.#followPage(), options);
    document.addEventListener("visibilitychange", () => this.#followPage(), options);
    if (document.hidden) this.#followPage();
    tickwork.sound = this;
  }

  /** A browser lets sound start only after a gesture. A hidden page gets no frames, so its music would play on alone. */
  #followPage() {
    if (document.hidden) this.context?.suspend();
    else if (!this.isRunning()) this.context?.resume();
  }

  isRunning() {
    return this.context?.state === "running";
  }

  poll() {
    // A gamepad's button counts as a gesture in some browsers, but sends no event.
    if (this.context?.state === "suspended" && navigator.userActivation?.isActive) this.#followPage();
    const now = this.context?.currentTime ?? 0;
    const seconds = now - this.#polledAt;
    this.#polledAt = now;
    return seconds;
  }

  load(samples, channels, rate) {
    const buffer = new tickwork.SoundBuffer();
    if (!this.context) return buffer;
    const frames = samples.length / channels;
    buffer.audio = new AudioBuffer({numberOfChannels: channels, length: frames, sampleRate: tickwork.Sound.#allowed(rate)});
    buffer.speed = rate / buffer.audio.sampleRate;
    for (let channel = 0; channel < channels; channel++) {
      const wave = buffer.audio.getChannelData(channel);
      for (let frame = 0; frame < frames; frame++) wave[frame] = samples[frame * channels + channel] / 32768;
    }
    return buffer;
  }

  /** Takes streams of the form {pages, end, rate}. */
  loadVorbis(name, streams, channels, rate) {
    return this.#loadLater(name, "Vorbis", () => tickwork.Sound.#decode(streams, channels, tickwork.Sound.#allowed(rate)));
  }

  /** Takes the parts of AudioBackend.Compressed. */
  loadCompressed(name, format, bytes, length, padding, delay, rate) {
    return this.#loadLater(name, format, async () => {
      const sampleRate = tickwork.Sound.#allowed(rate);
      const all = await new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(bytes.buffer);
      if (padding + delay === 0) return all;
      // Browsers differ in how much of an MP3's start they drop by themselves, so the sound is found from its end.
      const start = Math.min(Math.max(all.length - padding - length, 0), delay);
      const sound = new AudioBuffer({numberOfChannels: all.numberOfChannels, length, sampleRate});
      for (let channel = 0; channel < all.numberOfChannels; channel++) {
        sound.copyToChannel(all.getChannelData(channel).subarray(start, start + length), channel);
      }
      return sound;
    });
  }

  #loadLater(name, format, decode) {
    const buffer = new tickwork.SoundBuffer();
    if (!this.context) return buffer;
    this.decoding++;
    buffer.decoded = decode()
      .then(audio => (buffer.audio = audio))
      .catch(error => {
        this.failure ??= `${name}: this browser cannot decode its ${format} sound (${error?.message}); save it again, or as WAV`;
      })
      .finally(() => this.decoding--);
    return buffer;
  }

  /** Every browser takes a buffer of these rates. */
  static #allowed(rate) {
    return Math.min(Math.max(rate, 8000), 96000);
  }

  static async #decode(streams, channels, sampleRate) {
    // A context resamples what it decodes to its own rate, which would blur the two ends of a loop.
    const decoder = new OfflineAudioContext(1, 1, sampleRate);
    const stated = streams.map(stream => Math.ceil(stream.end * sampleRate / stream.rate));
    const parts = await Promise.all(streams.map(async ({pages}, i) => {
      const part = await decoder.decodeAudioData(pages.slice().buffer);
      // Chromium cuts too much off a stream whose sound fits in one page.
      const missing = stated[i] - part.length;
      if (missing <= 0 || missing > tickwork.Sound.#LONGEST_PACKET) return part;
      return decoder.decodeAudioData(tickwork.Sound.#withLaterEnd(pages.buffer));
    }));
    const lengths = parts.map((part, i) => Math.min(part.length, stated[i]));
    if (parts.length === 1 && parts[0].length === lengths[0]) return parts[0];
    const length = lengths.reduce((sum, one) => sum + one);
    const whole = new AudioBuffer({numberOfChannels: channels, length, sampleRate});
    let at = 0;
    parts.forEach((part, i) => {
      for (let channel = 0; channel < channels; channel++) {
        whole.copyToChannel(part.getChannelData(channel % part.numberOfChannels).subarray(0, lengths[i]), channel, at);
      }
      at += lengths[i];
    });
    return whole;
  }

  /** Moves the end that the last Ogg page states past all its sound, so that a decoder cuts nothing off. */
  static #withLaterEnd(pages) {
    const [POSITION_AT, CHECKSUM_AT, LENGTHS_AT] = [6, 22, 27];
    const bytes = new Uint8Array(pages);
    let last = 0;
    for (let next = 0; next < bytes.length; ) {
      last = next;
      const lengths = bytes.subarray(last + LENGTHS_AT, last + LENGTHS_AT + bytes[last + LENGTHS_AT - 1]);
      next = lengths.reduce((sum, length) => sum + length, last + LENGTHS_AT + lengths.length);
    }
    const page = new DataView(pages, last);
    page.setBigInt64(POSITION_AT, page.getBigInt64(POSITION_AT, true) + BigInt(tickwork.Sound.#LONGEST_PACKET), true);
    page.setInt32(CHECKSUM_AT, 0);
    let crc = 0;
    for (const byte of bytes.subarray(last)) {
      crc ^= byte << 24;
      for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
    }
    page.setInt32(CHECKSUM_AT, crc, true);
    return pages;
  }

  newSource() {
    return new tickwork.SoundSource(this.context);
  }

  close() {
    this.#listeners.abort();
    this.context?.close();
  }
};

tickwork.SoundBuffer = class {
  /** The AudioBuffer, once `decoded` has settled. */
  audio = null;
  decoded = null;
  /** The file's rate over the AudioBuffer's. */
  speed = 1;

  seconds() {
    return this.audio ? this.audio.duration / this.speed : 0;
  }
};

/** Plays one buffer at a time: through its volume, and then from each channel to each speaker. */
tickwork.SoundSource = class {
  // A change of volume comes once a frame, and would click as a step.
  static #SMOOTHING_SECONDS = 0.005;
  static #ENDING_SECONDS = 0.005;
  // An effect that is decoded later than this has missed its moment.
  static #MOST_LATE_SECONDS = 0.25;

  #context;
  #volume = null;
  #routes = [];
  #buffer = null;
  #node = null;
  /** Fades #node out when it is stopped. */
  #ending = null;
  #pitch = 1;
  /** The seconds between which it repeats. The end is 0 if it does not. */
  #loopStart = 0;
  #loopEnd = 0;
  #paused = false;
  /** How far into the buffer it was at the context's time #since. */
  #position = 0;
  #since = 0;

  constructor(context) {
    this.#context = context;
  }

  #connect() {
    const context = this.#context;
    const channels = new ChannelSplitterNode(context, {numberOfOutputs: 2});
    const speakers = new ChannelMergerNode(context, {numberOfInputs: 2});
    this.#volume = new GainNode(context);
    this.#volume.connect(channels);
    for (let route = 0; route < 4; route++) {
      this.#routes[route] = new GainNode(context);
      channels.connect(this.#routes[route], route >> 1).connect(speakers, 0, route & 1);
    }
    speakers.connect(context.destination);
  }

  play(buffer, gain, pitch, from, loopStart, loopEnd, ...mix) {
    this.stop();
    if (!this.#volume) this.#connect();
    const now = this.#context.currentTime;
    this.#volume.gain.cancelScheduledValues(now).setValueAtTime(gain, now);
    mix.forEach((share, route) => this.#routes[route].gain.cancelScheduledValues(now).setValueAtTime(share, now));
    this.#buffer = buffer;
    this.#pitch = pitch;
    this.#loopStart = loopStart;
    this.#loopEnd = loopEnd;
    this.#paused = false;
    this.#position = from;
    this.#since = now;
    if (buffer.audio) this.#start();
    else buffer.decoded.then(() => this.#startLate(buffer));
  }

  #startLate(buffer) {
    if (this.#buffer !== buffer || this.#node || this.#paused) return;
    const missed = !this.#loopEnd && this.#context.currentTime - this.#since > tickwork.SoundSource.#MOST_LATE_SECONDS;
    if (buffer.audio && !missed) this.#start();
    else this.stop();
  }

  #start() {
    const {audio, speed} = this.#buffer;
    this.#since = this.#context.currentTime;
    const loopStart = this.#loopStart * speed;
    const loopEnd = Math.min(this.#loopEnd * speed, audio.duration);
    const loop = loopEnd > 0;
    this.#node = new AudioBufferSourceNode(this.#context, {buffer: audio, loop, loopStart, loopEnd, playbackRate: this.#pitch * speed});
    this.#ending = new GainNode(this.#context);
    this.#node.connect(this.#ending).connect(this.#volume);
    const played = this.#position * speed;
    this.#node.start(this.#since, loopEnd > loopStart && played >= loopEnd ? loopStart + (played - loopStart) % (loopEnd - loopStart) : played);
  }

  #silence() {
    if (!this.#node) return;
    const end = this.#context.currentTime + tickwork.SoundSource.#ENDING_SECONDS;
    this.#ending.gain.setValueAtTime(1, this.#context.currentTime).linearRampToValueAtTime(0, end);
    this.#node.stop(end);
    this.#node = null;
  }

  move(pitch, ...mix) {
    const now = this.#context.currentTime;
    mix.forEach((share, route) => this.#routes[route].gain.setTargetAtTime(share, now, tickwork.SoundSource.#SMOOTHING_SECONDS));
    if (this.#node) {
      this.#position = this.secondsPlayed();
      this.#since = now;
      this.#node.playbackRate.setValueAtTime(pitch * this.#buffer.speed, now);
    }
    this.#pitch = pitch;
  }

  setGain(gain) {
    this.#volume.gain.setTargetAtTime(gain, this.#context.currentTime, tickwork.SoundSource.#SMOOTHING_SECONDS);
  }

  setPaused(paused) {
    this.#position = this.secondsPlayed();
    this.#paused = paused;
    this.#silence();
    if (!paused && this.#buffer?.audio) this.#start();
  }

  secondsPlayed() {
    return this.#position + (this.#node ? (this.#context.currentTime - this.#since) * this.#pitch : 0);
  }

  isPlaying() {
    return this.#buffer !== null && (this.#loopEnd > 0 || !this.#node || this.secondsPlayed() < this.#buffer.seconds());
  }

  stop() {
    // One that has run out may still have its last samples on their way to the speakers.
    if (this.isPlaying()) this.#silence();
    this.#node = null;
    this.#buffer = null;
  }
};
