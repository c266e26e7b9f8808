"""Writes the horde's effects and music, all in D minor until dawn: python3 samples/art/sound/horde.py"""

from pathlib import Path

import synth
from synth import (DRUMS, Samples, Song, after, bass, bell, echo, flute, hz, lead, melody, mix, noise, pad, pluck, pulse,
                   save_effect, save_song, saw, sine, tone, triangle)

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/horde"


def jingle(tune: str, harmony: str, low: str, step: float) -> Samples:
    return echo(mix(melody(lead, tune, step), 0.5 * melody(flute, harmony, step), 0.8 * melody(bass, low, step)), 1.5 * step)


def effects() -> dict[str, tuple[Samples, float]]:
    """Returns each effect with its loudness in decibels. Those that play many times a second are very quiet."""
    return {
        "shot": (tone(pulse(0.25), 880, 0.08, to=440, bright=1800, decay=0.025), -13),
        "whirl": (noise(0.22, 700, 2600, attack=0.08, release=0.13), -13),
        "bell": (mix(bell(hz("D4"), 0.25), 0.4 * bell(hz("A4"), 0.15)), -6),
        "zap": (mix(0.6 * noise(0.16, 1800, 7000, decay=0.04), tone(saw, 1400, 0.14, to=180, decay=0.05)), -9),
        "boom": (mix(0.5 * noise(0.08, 500, 3000, decay=0.02), noise(0.4, 50, 500, seed=5, decay=0.1, release=0.15),
                     tone(triangle, 120, 0.3, to=40, glide=0.05, decay=0.09)), -3),
        "pop": (mix(tone(triangle, 420, 0.07, to=130, decay=0.025), 0.3 * noise(0.04, 600, 2500, decay=0.012)), -10),
        "gem": (mix(tone(triangle, hz("D5"), 0.11, decay=0.035), 0.3 * tone(sine, hz("D7"), 0.04, decay=0.012)), -11),
        "level": (echo(melody(bell, "D5 F5 A5 D6 F6 -", 0.05), repeats=2), 0),
        "pick": (melody(pluck, "A5 D6", 0.06), -3),
        "fuse": (echo(mix(melody(bell, "D4 A4 D5 F5 A5 C6 D6 A6 -", 0.05), melody(pad, "D3 - - - - - - - -", 0.06))), 2),
        "dash": (mix(noise(0.2, 400, 4000, attack=0.03, decay=0.07), 0.4 * tone(sine, 200, 0.15, to=600)), -6),
        "ouch": (mix(tone(pulse(0.4), 260, 0.2, to=80, decay=0.09), 0.6 * noise(0.09, 300, 2500, decay=0.03)), 1),
        "down": (echo(melody(lead, "A4 F4 D4 A3 -", 0.09), repeats=2), 2),
        "rise": (mix(melody(flute, "D4 A4 D5 A5 -", 0.06), 0.4 * noise(0.5, 200, 1500, attack=0.05, decay=0.15)), 0),
        "spit": (tone(sine, 240, 0.16, to=620, vibrato=1, decay=0.08), -6),
        "horn": (echo(mix(melody(lead, "D3 - A3 - - -", 0.13), melody(pad, "D2 - D3 - - -", 0.13)), 0.16, repeats=2), 1),
        "roar": (mix(tone(saw, 95, 1.1, to=48, vibrato=2, bright=900, attack=0.06, release=0.5),
                     0.7 * noise(1.1, 90, 900, attack=0.1, decay=0.5, release=0.5)), 3),
        "over": (jingle("A4 - G4 F4 - E4 D4 - - -", "F4 - E4 D4 - C#4 A3 - - -", "D2 - - Bb1 - A1 D2 - - -", 0.18), 0),
        "won": (mix(jingle("D5 . F5 . Bb5 - E5 . G5 . C6 - A5 - D6 - - - - -", "Bb4 . D5 . F5 - C5 . E5 . G5 - F#5 - F#5 - - - - -",
                           "Bb1 - - - - - C2 - - - - - D2 - D2 - - - - -", 0.12), after(14 * 0.12, 0.7 * DRUMS["c"])), 3),
    }


def menu() -> Song:
    """A music box at dusk."""
    song = Song(bpm=112, bars=16, beats_per_bar=3)
    chords = "Dm Dm Bb F Gm Dm A A Dm F Bb Gm Dm A Dm Dm"
    song.play(0, bell, """
        D5 - F5 - A5 - | A5 - - G5 F5 - | F5 - D5 - Bb4 - | C5 - - - . . | D5 - G5 - Bb5 - | A5 - F5 - D5 - | E5 - - F5 G5 - | E5 - - - . . |
        D5 - F5 - A5 - | C6 - - Bb5 A5 - | Bb5 - F5 - D5 - | G5 - - A5 Bb5 - | A5 - F5 - D5 - | E5 - - D5 C#5 - | D5 - - - - - | . . . . . .""",
              gain=0.55, wet=0.4)
    song.accompany(0, pluck, chords, "0 2 3 4 3 2", "D3", gain=0.22, pan=-0.4, wet=0.2)
    song.accompany(0, pad, chords, "012", "D3", gain=0.13, pan=0.3)
    song.accompany(0, bass, chords, "0 - .", "D2", gain=0.5)
    return song


def night() -> Song:
    """Plays for most of a run, so it has three strains: a prowl, a tune, and a lull."""
    song = Song(bpm=134, bars=24)
    chords = "Dm Dm Bb C Dm Dm Gm A Bb C Dm F Gm Dm Bb A Gm Gm Dm Dm Bb C A A"
    song.play(0, lead, """
        D4 . D4 F4 . A4 . G4 | F4 . E4 F4 D4 - . . | D4 . F4 Bb4 . A4 . F4 | G4 - E4 - C4 - . . |
        D4 . D4 F4 . A4 . D5 | C5 . A4 C5 D5 - . . | Bb4 . G4 Bb4 . D5 C5 Bb4 | A4 - - - C#5 - E5 - |
        F5 - - D5 Bb4 - D5 F5 | E5 - - C5 G4 - C5 E5 | D5 - A4 - D5 E5 F5 G5 | A5 - - - F5 - . . |
        G5 - F5 - D5 - Bb4 D5 | F5 - E5 - D5 - A4 - | Bb4 C5 D5 - F5 - E5 D5 | C#5 - - - A4 - . .""", gain=0.58, wet=0.25)
    song.play(16, flute, """
        G4 - - - Bb4 - D5 - | D5 - C5 - Bb4 - - - | A4 - - - F4 - A4 - | D5 - - - - - . . |
        F5 - - - D5 - Bb4 - | E5 - - - C5 - G4 - | A4 - - - C#5 - - - | E5 - - - - - . .""", gain=0.6, wet=0.4)
    song.accompany(0, pluck, chords, "0 2 3 2 0 2 4 2", "D3", gain=0.24, pan=-0.45, wet=0.15)
    song.accompany(8, pad, " ".join(chords.split()[8:]), "012", "D3", gain=0.12, pan=0.35)
    song.accompany(0, bass, chords, "0 . 0 0 . 0 3 2", "D2", gain=0.56)
    song.drums(0, 15, "k . h . s . h k . k h . s . h h", gain=0.6)
    song.drums(15, 1, "k . h . s . k . t t . t s . s s", gain=0.58)
    song.drums(16, 8, "k . h . . . h . k . h . . . h o", gain=0.5)
    return song


def flood() -> Song:
    """For the peak and the boss."""
    song = Song(bpm=164, bars=16)
    chords = "Dm Dm Eb Dm Dm Dm Bb A Gm Dm Bb F Gm Eb A A"
    tune = """
        D5 D5 . A4 D5 . F5 E5 | D5 . A4 . F4 G4 A4 . | Eb5 Eb5 . Bb4 Eb5 . G5 F5 | D5 - - - A4 - . . |
        D5 D5 . F5 A5 . G5 F5 | A5 . F5 . D5 E5 F5 . | Bb5 - A5 - F5 - D5 - | E5 - C#5 - A4 - . . |
        G5 - - A5 Bb5 - G5 - | A5 - F5 - D5 - . . | F5 - - G5 Bb5 - F5 - | A5 - F5 - C5 - . . |
        D5 . G5 . Bb5 A5 G5 . | Eb5 . G5 . Bb5 - G5 - | A5 . A5 . G5 . F5 . | E5 . C#5 . A4 B4 C#5 ."""
    song.play(0, lead, tune, gain=0.58, wet=0.2)
    song.play(0, flute, tune, transpose=-12, gain=0.25, pan=0.4)
    song.accompany(0, pluck, chords, "0 2 3 5 0 2 3 5 0 2 3 5 6 5 3 2", "D3", gain=0.2, pan=-0.45)
    song.accompany(0, bass, chords, "0 0 3 0 0 3 0 3", "D2", gain=0.6)
    for bar in (0, 8):
        song.drums(bar, 1, "c", gain=0.5)
        song.drums(bar, 7, "k . h k s . h . k k h . s . o .", gain=0.66)
        song.drums(bar + 7, 1, "k . s s k . s s t t t t s s s s", gain=0.55)
    return song


if __name__ == "__main__":
    synth.MAX_SONG_BYTES = 350_000
    for name, (sound, louder) in effects().items():
        save_effect(OUT / f"{name}.wav", sound, louder)
    for compose in (menu, night, flood):
        save_song(OUT / f"{compose.__name__}.ogg", compose())
