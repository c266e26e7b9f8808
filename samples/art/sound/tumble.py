"""Writes Tumble's effects and music: python3 samples/art/sound/tumble.py"""

from pathlib import Path

import synth
from maze import jingle
from synth import (DRUMS, Samples, Song, after, bass, bell, flute, lead, mix, noise, pad, pluck, pulse, save_effect,
                   save_song, saw, sine, tone, triangle)

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/tumble"


def ring(seconds: float, decay: float, *partials: float) -> Samples:
    """A struck thing. Its higher partials are weaker and die sooner."""
    return mix(*(0.7**i * tone(sine, partial, seconds, decay=decay * 0.8**i) for i, partial in enumerate(partials)))


def rattle(count: int, gap: float, low: float, high: float, fade: float = 0.8) -> Samples:
    return mix(*(after(gap * (i + 0.3 * (i % 3)), fade**i * noise(0.07, low, high, seed=i, decay=0.016)) for i in range(count)))


def effects() -> dict[str, tuple[Samples, float]]:
    """Returns each effect with its loudness in decibels."""
    return {
        "knock": (mix(ring(0.14, 0.03, 230, 390, 610), 0.6 * noise(0.04, 500, 2500, decay=0.008)), -2),
        "thud": (mix(tone(triangle, 150, 0.22, to=58, glide=0.03, decay=0.06), 0.7 * noise(0.14, 120, 1100, decay=0.03)), 0),
        "clink": (ring(0.2, 0.05, 2100, 3300, 4900), -6),
        "clank": (mix(ring(0.26, 0.07, 520, 830, 1370, 2210), 0.5 * noise(0.03, 1500, 6000, decay=0.008)), -4),
        "splinter": (mix(rattle(6, 0.022, 700, 4200), 0.8 * ring(0.16, 0.04, 180, 310)), 0),
        "crumble": (mix(rattle(7, 0.045, 200, 1600), tone(triangle, 110, 0.25, to=50, decay=0.08)), 0),
        "shatter": (mix(0.7 * noise(0.25, 3000, 9000, decay=0.06),
                        *(after(0.04 * i, 0.5 * 0.85**i * ring(0.15, 0.04, 2400 + i * 1130 % 2300, 5200)) for i in range(8))), -2),
        "snap": (mix(noise(0.04, 1200, 6000, decay=0.008), 0.7 * tone(saw, 420, 0.22, to=150, glide=0.05, decay=0.06)), -1),
        "boom": (mix(0.8 * noise(0.15, 400, 4000, decay=0.04), noise(1.1, 45, 420, seed=3, decay=0.3, release=0.4),
                     tone(triangle, 120, 0.6, to=34, glide=0.08, decay=0.2, release=0.15)), 5),
        "ratchet": (mix(ring(0.05, 0.01, 620, 1100), 0.5 * noise(0.02, 1500, 5000, decay=0.005)), -11),
        "throw": (mix(ring(0.16, 0.04, 130, 240), 0.6 * tone(triangle, 110, 0.2, to=300, decay=0.08),
                      0.45 * noise(0.42, 500, 2200, attack=0.1, decay=0.2, release=0.2)), -1),
        "ouch": (mix(tone(pulse(0.3), 420, 0.08, to=680, bright=2000),
                     after(0.08, tone(pulse(0.3), 680, 0.36, to=220, vibrato=1.2, bright=1600, decay=0.25, release=0.1))), -1),
        "rumble": (mix(0.5 * noise(1.2, 50, 240, attack=0.01, release=0.01),
                       *(after(0.2 * i, 0.35 * ring(0.08, 0.02, 170 + 40 * (i % 2), 330)) for i in range(6))), -9),
        "start": (jingle("A4 . A4 D5 - -", ". . F#4 A4 - -", "D2 - - D3 - -", 0.08), 0),
        "clear": (jingle("D5 A4 D5 F#5 - E5 A5 - - -", "A4 F#4 A4 D5 - C#5 F#5 - - -", "D2 - - G2 - A2 D3 - - -", 0.1), 2),
        "over": (jingle("A4 - G4 F4 - E4 D4 - - - -", "F4 - E4 D4 - C#4 A3 - - - -", "D2 - - G2 - A2 D2 - - - -", 0.17), 0),
        "won": (mix(jingle("A4 A4 A4 D5 - - B4 B4 B4 E5 - - C#5 D5 E5 A5 - G5 F#5 - - - - -",
                           "F#4 F#4 F#4 A4 - - G4 G4 G4 B4 - - A4 B4 C#5 E5 - C#5 D5 - - - - -",
                           "D2 - - F#2 - - G2 - - E2 - - A2 - - A2 - - D2 - - - - -", 0.11),
                    after(18 * 0.11, 0.7 * DRUMS["c"])), 3),
    }


def menu() -> Song:
    """A lute and a pipe in the camp."""
    song = Song(bpm=96, bars=8)
    chords = "Dm C F A Dm C Gm A"
    song.play(0, flute, """
        D5 - - E5 F5 - D5 - | E5 - C5 - G4 - . . | A4 - C5 - F5 - E5 D5 | C#5 - - - A4 - . . |
        D5 - F5 - A5 - G5 F5 | G5 - E5 - C5 - D5 E5 | D5 - Bb4 - G4 - A4 Bb4 | A4 - - - - - . .""", gain=0.62, wet=0.3)
    song.accompany(0, pluck, chords, "0 2 3 4 3 2 3 2", "D3", gain=0.32, pan=-0.4, wet=0.2)
    song.accompany(0, pad, chords, "02", "D3", gain=0.13, pan=0.3)
    song.accompany(0, bass, chords, "0 - - 2", "D2", gain=0.5)
    return song


def jig() -> Song:
    """Sixteen bars in six-eight time."""
    song = Song(bpm=112, bars=16, beats_per_bar=2)
    chords = "D D C C D D A A G D Em A G D A D"
    tune = """
        D5 - A4 F#4 A4 D5 | F#5 - E5 D5 - . | E5 - C5 G4 C5 E5 | G5 - F#5 E5 - . |
        D5 - A4 F#4 A4 D5 | F#5 G5 A5 F#5 - D5 | E5 - C#5 A4 B4 C#5 | E5 - - . . . |
        G5 - D5 B4 D5 G5 | F#5 - D5 A4 - . | E5 F#5 G5 B4 - E5 | C#5 - B4 A4 - . |
        B4 D5 G5 B5 - G5 | A5 - F#5 D5 E5 F#5 | E5 - A4 C#5 - E5 | D5 - - . . ."""
    song.play(0, flute, tune, gain=0.66, wet=0.22)
    song.play(8, bell, "|".join(tune.split("|")[8:]), transpose=12, gain=0.14, pan=0.45, wet=0.3)
    song.accompany(0, pluck, chords, ". 12 12 . 12 12", "D3", gain=0.22, pan=-0.45)
    song.accompany(0, bass, chords, "0 - . 2 - .", "D2", gain=0.58)
    song.drums(0, 16, "k . h t . h", gain=0.5)
    return song


def march() -> Song:
    """For the war wagon."""
    song = Song(bpm=124, bars=8)
    chords = "Dm Dm Bb A Dm F Gm A"
    song.play(0, lead, """
        D4 - . D4 F4 . A4 . | D5 - C5 . A4 - . . | Bb4 - . Bb4 D5 . Bb4 . | A4 - G4 F4 E4 - . . |
        D5 - . D5 F5 . D5 . | C5 - A4 . F4 G4 A4 . | Bb4 . D5 . G5 - F5 . | E5 - C#5 . A4 . . .""", gain=0.64, wet=0.22)
    song.accompany(0, pad, chords, "012", "D3", gain=0.14, pan=0.3)
    song.accompany(0, bass, chords, "0 . 0 0 2 . 0 .", "D2", gain=0.6)
    song.drums(0, 8, "k . s s k . s . k . s s k s s s", gain=0.5)
    return song


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    synth.MAX_SONG_BYTES = 250_000
    for name, (sound, louder) in effects().items():
        save_effect(OUT / f"{name}.wav", sound, louder)
    for compose in (menu, jig, march):
        save_song(OUT / f"{compose.__name__}.ogg", compose())
