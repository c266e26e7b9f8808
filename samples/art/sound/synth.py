"""A small chiptune synthesiser and tracker for the samples' sound. It needs numpy, and sox for Ogg.

A sound is an array of samples from -1 to 1 at RATE. Build effects from `tone`, `noise`, `mix` and `melody`, and music
with `Song`; `save_effect` and `save_song` set the loudness, so that every game's files sit well together.

A score is a string of steps: a note such as C4, F#5 or Bb3 starts, "-" holds it and "." rests. "|" divides bars.
An instrument is a function from (frequency in Hz, seconds held) to a sound.
"""

import re
import subprocess
import wave
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np

Samples = np.ndarray
Shape = Callable[[int], complex]
Instrument = Callable[[float, float], Samples]

RATE = 44100
CEILING = 0.8  # The highest peak, with room for Vorbis and resampling to overshoot.
EFFECT_LOUDNESS = -17.0  # LUFS of an effect's loudest tenth of a second.
MUSIC_LOUDNESS = -22.0  # LUFS of a whole song: effects stand clear of it.
MAX_SONG_BYTES = 400_000

# Waveforms, as the complex amplitude of each harmonic. Summing harmonics cannot alias, as a naive square wave does.


def sine(k: int) -> complex:
    return 1 if k == 1 else 0


def triangle(k: int) -> complex:
    return (-1) ** (k // 2) / k**2 if k % 2 else 0


def saw(k: int) -> complex:
    return 0.7 / k


def pulse(duty: float) -> Shape:
    return lambda k: 1j * np.sin(np.pi * k * duty) / k


square = pulse(0.5)


def hz(note: str) -> float:
    """Returns the frequency of a note such as A4."""
    return 440 * 2 ** ((_key(note) - 69) / 12)


def _key(note: str) -> int:
    parts = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if not parts:
        raise ValueError(f"{note!r} is not a note such as C4, F#5 or Bb3")
    return "C D EF G A B".index(parts[1]) + {"#": 1, "b": -1, "": 0}[parts[2]] + 12 * (int(parts[3]) + 1)


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def envelope(
    seconds: float, attack: float = 0.002, decay: float = 1e9, sustain: float = 0, release: float = 0.02
) -> Samples:
    """Rises from silence, falls towards `sustain` with the time constant `decay`, and ends in silence."""
    t = _times(seconds)
    edges = np.clip(t / attack, 0, 1) * np.clip((t[-1] - t) / release, 0, 1)
    return np.sin(edges * np.pi / 2) ** 2 * (sustain + (1 - sustain) * np.exp(-t / decay))


def tone(
    shape: Shape,
    frequency: float,
    seconds: float,
    to: float | None = None,
    glide: float | None = None,
    vibrato: float = 0,
    bright: float = 4000,
    **shaping: float,
) -> Samples:
    """Plays a waveform, shaped as `envelope` describes.

    The pitch slides `to` another frequency: evenly, or with the time constant `glide`. `vibrato` is in semitones and
    creeps in, as a singer's does. Harmonics fade out above `bright` Hz.
    """
    t = _times(seconds)
    slide = t / seconds if glide is None else 1 - np.exp(-t / glide)
    wobble = vibrato * np.clip(t / 0.15 - 1, 0, 1) * np.sin(2 * np.pi * 5.8 * t)
    pitch = frequency * ((to or frequency) / frequency) ** slide * 2 ** (wobble / 12)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    top = min(3 * bright, 0.4 * RATE)
    out = np.zeros_like(t)
    for k in range(1, int(top / pitch.min()) + 1):
        amplitude = shape(k)
        if abs(amplitude) > 1e-3:
            roll_off = np.clip(5 * (1 - k * pitch / top), 0, 1) / (1 + (k * pitch / bright) ** 2)
            out += abs(amplitude) * roll_off * np.sin(k * phase + np.angle(amplitude))
    return out * envelope(seconds, **shaping)


def noise(seconds: float, low: float, high: float, seed: int = 1, **shaping: float) -> Samples:
    """Plays hiss between two frequencies, shaped as `envelope` describes."""
    hiss = band(np.random.RandomState(seed).standard_normal(round(seconds * RATE)), low, high)
    return np.tanh(0.6 * hiss / hiss.std()) * envelope(seconds, **shaping)


def band(sound: Samples, low: float, high: float) -> Samples:
    """Keeps what lies between two frequencies. It treats the sound as a loop, so a song's seam survives."""
    return _filter(sound, lambda f: f**2 / np.sqrt(f**4 + low**4) / np.sqrt(1 + (f / high) ** 6))


def _filter(sound: Samples, response: Callable[[Samples], Samples]) -> Samples:
    length = sound.shape[-1]
    return np.fft.irfft(np.fft.rfft(sound) * response(np.fft.rfftfreq(length, 1 / RATE)), length)


def after(seconds: float, sound: Samples) -> Samples:
    return np.concatenate([np.zeros(round(seconds * RATE)), sound])


def mix(*sounds: Samples) -> Samples:
    out = np.zeros(max(map(len, sounds)))
    for sound in sounds:
        out[: len(sound)] += sound
    return out


def echo(sound: Samples, delay: float = 0.09, feedback: float = 0.3, repeats: int = 3) -> Samples:
    return mix(*(after(n * delay, sound * feedback**n) for n in range(repeats + 1)))


def _steps(score: str) -> list[str]:
    return score.replace("|", " ").split()


def _notes(score: str) -> Iterator[tuple[int, int, str]]:
    """Yields each note's first step, its length in steps, and its name."""
    steps = _steps(score) + ["."]
    for start, name in enumerate(steps):
        if name not in ("-", "."):
            yield start, next(n for n, step in enumerate(steps[start + 1 :], 1) if step != "-"), name


def melody(instrument: Instrument, score: str, step: float) -> Samples:
    """Plays a score once, at `step` seconds a step, as for a jingle."""
    return mix(*(after(start * step, instrument(hz(name), held * step)) for start, held, name in _notes(score)))


@cache
def lead(frequency: float, seconds: float) -> Samples:
    return tone(
        pulse(0.25),
        frequency,
        seconds + 0.02,
        vibrato=0.18,
        bright=3200,
        attack=0.006,
        decay=0.16,
        sustain=0.6,
        release=0.05,
    )


@cache
def flute(frequency: float, seconds: float) -> Samples:
    return tone(
        square, frequency, seconds + 0.04, vibrato=0.14, bright=1500, attack=0.02, decay=0.4, sustain=0.55, release=0.1
    )


@cache
def pluck(frequency: float, seconds: float) -> Samples:
    return tone(pulse(0.125), frequency, seconds + 0.08, bright=2600, attack=0.003, decay=0.07, release=0.04) * 1.8


@cache
def bell(frequency: float, seconds: float) -> Samples:
    ring = seconds + 0.35
    return tone(triangle, frequency, ring, decay=0.25, release=0.2) + 0.25 * tone(sine, 4 * frequency, ring, decay=0.05)


@cache
def pad(frequency: float, seconds: float) -> Samples:
    return (
        sum(tone(saw, frequency * off, seconds + 0.15, bright=900, attack=0.12, release=0.3) for off in (0.997, 1.003))
        / 1.5
    )


@cache
def bass(frequency: float, seconds: float) -> Samples:
    # The pulse's harmonics carry the line on speakers too small for the fundamental.
    body = tone(triangle, frequency, seconds, attack=0.004, decay=0.3, sustain=0.6, release=0.03)
    return body + 0.4 * tone(pulse(0.3), frequency, seconds, bright=700, attack=0.004, decay=0.12, sustain=0.3)


DRUMS = {
    "k": tone(sine, 170, 0.16, to=48, glide=0.025, decay=0.07, release=0.05),
    "s": mix(0.6 * noise(0.17, 900, 6000, decay=0.05), 0.45 * tone(triangle, 240, 0.1, to=160, decay=0.035)),
    "t": 0.7 * tone(triangle, 210, 0.16, to=110, decay=0.07),
    "h": 0.2 * noise(0.05, 5500, 10000, decay=0.014),
    "o": 0.17 * noise(0.2, 5000, 10000, decay=0.06),
    "c": 0.25 * noise(1.1, 3000, 9000, decay=0.3, release=0.4),
}
"""Kick, snare, tom, closed and open hi-hat, crash."""

_CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "M7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
    "dim": (0, 3, 6),
}


class Song:
    """A stereo loop. Whatever rings past its end comes round to its start, so it has no seam.

    Each bar of a part is divided evenly among its steps. Parts take a `gain`, a `pan` from -1 to 1, and `wet`, the
    share that echoes from side to side.
    """

    def __init__(self, bpm: float, bars: int, beats_per_bar: int = 4):
        self.beat = 60 / bpm
        self.bar = beats_per_bar * self.beat
        self._dry = np.zeros((2, round(bars * self.bar * RATE)))
        self._wet = np.zeros(self._dry.shape[1])

    def play(self, bar: int, instrument: Instrument, score: str, transpose: int = 0, **placing: float) -> None:
        """Plays a score from `bar`, counted from 0, `transpose` semitones higher."""
        lengths = {len(part.split()) for part in score.split("|")}
        if len(lengths) != 1:
            raise ValueError(f"the bars of {score!r} differ in length")
        step = self.bar / lengths.pop()
        for start, held, name in _notes(score):
            sound = instrument(hz(name) * 2 ** (transpose / 12), held * step)
            self._add(bar * self.bar + start * step, sound, **placing)

    def accompany(
        self, bar: int, instrument: Instrument, chords: str, figure: str, lowest: str, **placing: float
    ) -> None:
        """Plays a figure over chords such as "Am F C7", one a bar, with their roots at or above the note `lowest`.

        A step of the figure counts up through the chord: in a triad 0 is the root, 3 its octave, and 012 all of it.
        """
        step = self.bar / len(_steps(figure))
        for index, chord in enumerate(_steps(chords)):
            letter = chord[:2] if chord[1:2] in ("#", "b") else chord[0]
            root = (_key(letter + "0") - _key(lowest)) % 12
            intervals = _CHORDS[chord[len(letter) :]]
            for start, held, degrees in _notes(figure):
                for degree in degrees:
                    octave, member = divmod(int(degree), len(intervals))
                    sound = instrument(hz(lowest) * 2 ** (octave + (root + intervals[member]) / 12), held * step)
                    self._add((bar + index) * self.bar + start * step, sound, **placing)

    def drums(self, bar: int, bars: int, pattern: str, **placing: float) -> None:
        """Repeats a one-bar pattern whose steps are letters of DRUMS; "kh" strikes two at once."""
        step = self.bar / len(_steps(pattern))
        for index in range(bar, bar + bars):
            for start, _, letters in _notes(pattern):
                for letter in letters:
                    self._add(index * self.bar + start * step, DRUMS[letter], **placing)

    def _add(self, seconds: float, sound: Samples, gain: float = 1, pan: float = 0, wet: float = 0) -> None:
        where = (round(seconds * RATE) + np.arange(len(sound))) % len(self._wet)
        angle = (pan + 1) * np.pi / 4
        self._dry[:, where] += np.outer([np.cos(angle), np.sin(angle)], gain * sound)
        self._wet[where] += gain * wet * sound

    def render(self) -> Samples:
        out = self._dry.copy()
        for n in range(4):
            out[n % 2] += 0.5**n * np.roll(self._wet, round((n + 1) * 0.75 * self.beat * RATE))
        return out


def loudness(sound: Samples, window: float | None = None) -> float:
    """Returns roughly the LUFS of a whole sound, or of its loudest `window` seconds: the ear favours treble."""
    if window:
        sound = np.pad(sound, (0, round(window * RATE)))
    weighted = _filter(
        sound, lambda f: f**2 / (f**2 + 38**2) * np.sqrt((1 + 2.5 * (f / 1700) ** 4) / (1 + (f / 1700) ** 4))
    )
    power = np.atleast_2d(weighted**2).sum(axis=0)
    if window:
        span, total = round(window * RATE), np.cumsum(np.pad(power, (1, 0)))
        return -0.691 + 10 * np.log10((total[span:] - total[:-span]).max() / span)
    return -0.691 + 10 * np.log10(power.mean())


def _level(sound: Samples, decibels: float) -> Samples:
    return sound * min(10 ** (decibels / 20), CEILING / np.abs(sound).max())


def _pcm(sound: Samples) -> bytes:
    return np.round(sound.T * 32767).astype("<i2").tobytes()


def save_effect(path: Path, sound: Samples, louder: float = 0) -> None:
    """Writes a mono WAV, `louder` decibels above the usual effect. Make frequent sounds quieter."""
    seconds = len(sound) / RATE
    clean = band(np.pad(sound, (0, RATE // 4)), 30, 11000)[: len(sound)] * envelope(
        seconds, attack=0.001, release=0.005
    )
    hump = np.hanning(len(clean))
    clean -= hump * clean.sum() / hump.sum()  # Removes DC and leaves both ends at zero.
    clean = _level(clean, EFFECT_LOUDNESS + louder - loudness(clean, 0.1))
    with wave.open(str(path), "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes(_pcm(clean))
    _report(path, clean, loudness(clean, 0.1))


def save_song(path: Path, song: Song, louder: float = 0) -> None:
    """Writes Ogg Vorbis at the best quality that fits MAX_SONG_BYTES. The same song gives the same bytes."""
    sound = band(song.render(), 30, 11000)
    sound = _level(sound, MUSIC_LOUDNESS + louder - loudness(sound))
    raw = ["-t", "s16", "-L", "-r", str(RATE), "-c", "2", "-"]
    for quality in range(3, -2, -1):
        subprocess.run(
            ["sox", "-R", *raw, "-C", str(quality), "--comment", "", str(path)], input=_pcm(sound), check=True
        )
        if path.stat().st_size < MAX_SONG_BYTES:
            return _report(path, sound, loudness(sound))
    raise ValueError(f"{path} does not fit in {MAX_SONG_BYTES} bytes: shorten the song")


def _report(path: Path, sound: Samples, lufs: float) -> None:
    seconds, peak = sound.shape[-1] / RATE, np.abs(sound).max()
    print(f"{path.name:14} {seconds:6.2f} s  peak {peak:.2f}  {lufs:5.1f} LUFS  {path.stat().st_size // 1000:4} kB")
