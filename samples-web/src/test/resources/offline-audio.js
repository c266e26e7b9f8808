// Gives a page an offline context in place of its speakers. Its clock follows the ticks that SoundProbe prints.
(() => {
  const RATE = 44100;
  const context = new OfflineAudioContext(2, 3 * RATE, RATE);
  let now = 0;
  Object.defineProperties(context, {
    state: {value: "running"},
    currentTime: {get: () => now},
    close: {value: () => {}},
  });
  globalThis.AudioContext = function () {
    return context;
  };

  const log = console.log;
  console.log = text => {
    const tick = /^tick (\d+)/.exec(text);
    if (!tick) return log(text);
    globalThis.ticked = true;
    if (!globalThis.clockStands) now = tick[1] / 60;
  };

  /** Returns the sound as interleaved 16-bit samples in Base64. */
  globalThis.rendered = async () => {
    const sound = await context.startRendering();
    const channels = [sound.getChannelData(0), sound.getChannelData(1)];
    const samples = Int16Array.from({length: 2 * sound.length}, (_, i) => Math.round(channels[i & 1][i >> 1] * 32767));
    return btoa(Array.from(new Uint8Array(samples.buffer), byte => String.fromCharCode(byte)).join(""));
  };
})();
