"""Writes the maze's effects and music: python3 samples/art/sound/maze.py"""

from pathlib import Path

import synth
from synth import (DRUMS, Samples, Song, after, bass, bell, echo, flute, hz, lead, melody, mix, noise, pad, pluck, pulse,
                   save_effect, save_song, sine, tone, triangle)

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/maze"


def jingle(tune: str, harmony: str, low: str, step: float) -> Samples:
    return echo(mix(melody(lead, tune, step), 0.5 * melody(flute, harmony, step), 0.8 * melody(bass, low, step)), 1.5 * step)


def effects() -> dict[str, tuple[Samples, float]]:
    """Returns each effect with its loudness in decibels. Coins ring on G major's pentatonic, which suits every tune."""
    return {
        "coin": (mix(tone(triangle, hz("G5"), 0.14, decay=0.04), 0.3 * tone(sine, hz("G7"), 0.05, decay=0.015)), -7),
        "fuse": (mix(tone(triangle, 220, 0.09, to=110, decay=0.03),
                     after(0.03, 0.35 * noise(0.5, 3500, 8000, attack=0.03, decay=0.2, release=0.2))), -3),
        "boom": (mix(0.8 * noise(0.12, 500, 4000, decay=0.03), noise(0.9, 50, 500, seed=5, decay=0.22, release=0.3),
                     tone(triangle, 130, 0.5, to=36, glide=0.07, decay=0.16, release=0.15)), 4),
        "crumble": (mix(*(after(0.045 * i, 0.8**i * noise(0.06, 500, 2600 - 300 * i, seed=i, decay=0.015)) for i in range(5))), -2),
        "sun": (echo(mix(melody(bell, "G4 B4 D5 G5 B5 D6 G6 -", 0.05), 0.5 * melody(pad, "G3 - - - - - - -", 0.06))), 2),
        "gear": (echo(melody(lead, "D5 G5 . D5 B5 -", 0.05)), 0),
        "pop": (mix(tone(pulse(0.4), 240, 0.16, to=1200, bright=2200, decay=0.08), 0.5 * noise(0.04, 800, 3000, decay=0.01)), 0),
        "ouch": (mix(tone(pulse(0.25), 900, 0.09, to=1400, bright=2500), 0.6 * noise(0.12, 100, 900, decay=0.04),
                     after(0.1, tone(triangle, 1100, 0.6, to=180, vibrato=1.5, decay=0.4, release=0.15))), 1),
        "life": (echo(melody(bell, "B5 D6 G6 D6 G6 B6 -", 0.07)), 0),
        "start": (jingle("D4 G4 B4 D5 - -", ". . G4 B4 - -", "G2 - - G2 - -", 0.07), 0),
        "clear": (jingle("G4 B4 D5 E5 - F#5 G5 - - -", "D4 G4 B4 C5 - A4 B4 - - -", "G2 - - C3 - D3 G2 - - -", 0.1), 2),
        "over": (jingle("B4 - A4 G4 - F#4 E4 - - - -", "G4 - F#4 E4 - D#4 B3 - - - -", "E2 - - C2 - B1 E2 - - - -", 0.17), 0),
        "won": (mix(jingle("D5 . D5 G5 - D5 E5 . E5 A5 - E5 F#5 G5 A5 B5 - A5 G5 - - - - -",
                           "B4 . B4 D5 - B4 C5 . C5 E5 - C5 D5 E5 F#5 G5 - F#5 B4 - - - - -",
                           "G2 - - B2 - - C3 - - A2 - - D3 - - D2 - - G2 - - - - -", 0.11),
                    after(18 * 0.11, 0.7 * DRUMS["c"])), 3),
    }


def menu() -> Song:
    """A waltz for dusk in the meadow."""
    song = Song(bpm=132, bars=16, beats_per_bar=3)
    chords = "G Bm C G Em Am D D G Bm C Am G D G G"
    song.play(0, flute, """
        B4 - - - D5 - | F#5 - - E5 D5 - | E5 - - - G5 - | D5 - - - . . | B4 - E5 - G5 - | E5 - - D5 C5 - | A4 - - B4 C5 - | A4 - - - . . |
        B4 - - - D5 - | F#5 - - G5 A5 - | G5 - - - E5 - | C5 - - D5 E5 - | D5 - B4 - G4 - | A4 - - C5 F#4 - | G4 - - - - - | . . . . . .""",
              gain=0.65, wet=0.3)
    song.play(15, bell, "G5 B5 D6 G6 D6 B5", gain=0.3, pan=0.4, wet=0.4)
    song.accompany(0, pluck, chords, ". 12 12", "E3", gain=0.3, pan=-0.4)
    song.accompany(0, pad, chords, "02", "E3", gain=0.14, pan=0.3)
    song.accompany(0, bass, chords, "0 - .", "E2", gain=0.6)
    return song


def cave(bpm: int, voice, chords: str, tune: str, figure: str, walk: str, beat: str) -> Song:
    """Sixteen bars: a tune and its answer, which a bell doubles."""
    song = Song(bpm=bpm, bars=16)
    song.play(0, voice, tune, gain=0.68, wet=0.25)
    song.play(8, bell, "|".join(tune.split("|")[8:]), transpose=12, gain=0.16, pan=0.45, wet=0.3)
    song.accompany(0, pluck, chords, figure, "E3", gain=0.25, pan=-0.45, wet=0.15)
    song.accompany(8, pad, " ".join(chords.split()[8:]), "012", "E3", gain=0.13, pan=0.3)
    song.accompany(0, bass, chords, walk, "D2", gain=0.58)
    for bar in (0, 8):
        song.drums(bar, 7, beat, gain=0.62)
        song.drums(bar + 7, 1, "k . h . s . k . t . t t s . s s", gain=0.58)
    return song


def roots() -> Song:
    """A bouncing work song."""
    return cave(126, lead, "G G C G Em Am D D C C G Em Am D G G", """
        G4 . G4 B4 D5 . B4 . | D5 E5 D5 B4 G4 - . . | E4 . G4 . C5 . E5 . | D5 - B4 A4 B4 - . . |
        E4 . E4 G4 B4 . G4 . | A4 B4 C5 E5 A4 - . . | F#4 . A4 . D5 . C5 B4 | A4 - - . D4 E4 F#4 . |
        E5 - - C5 G4 . C5 . | E5 . G5 . E5 D5 C5 . | D5 - - B4 G4 . B4 . | E5 . D5 B4 G4 - . . |
        A4 . C5 . E5 D5 C5 . | F#4 . A4 . D5 - C5 . | B4 . D5 B4 A4 . B4 . | G4 - - - . . . .""",
                ". 12 . 12 . 12 . 12", "0 . 2 . 0 . 2 1", "k . h . s . h . k . h k s . h .")


def crystal() -> Song:
    """Long notes over dripping arpeggios."""
    return cave(118, flute, "Em Em C D Em G Am Bm C D Bm Em Am C Dsus D", """
        B4 - - E5 - - F#5 G5 | F#5 - E5 - B4 - . . | C5 - - E5 - - G5 - | F#5 - - D5 A4 - . . |
        B4 - - E5 - - G5 A5 | B5 - A5 G5 D5 - . . | E5 - - C5 A4 - C5 E5 | F#5 - - - - - . . |
        G5 - E5 - C5 - E5 G5 | A5 - F#5 - D5 - . . | F#5 - D5 - B4 - D5 F#5 | G5 - - F#5 E5 - . . |
        E5 - A4 - C5 - E5 - | G5 - - E5 C5 - B4 - | A4 - - - G4 - - - | F#4 - - - A4 - - -""",
                "0 2 3 5 3 2 4 2 0 2 3 5 6 5 3 2", "0 - . 0 . 0 2 .", "k . h h . . s . . . k . s . h o")


def magma() -> Song:
    """A gallop."""
    return cave(148, lead, "Em Em C B Em Em Am B Am Em C G Am Em C B", """
        E4 E4 . G4 . E4 B4 . | A4 G4 F#4 G4 E4 - . . | E4 E4 . G4 . E4 C5 . | B4 A4 G4 A4 F#4 - . . |
        E5 E5 . B4 . G4 B4 . | E5 F#5 G5 F#5 E5 - B4 . | C5 . E5 . A4 B4 C5 . | B4 - D#5 - F#5 - . . |
        E5 - - C5 A4 - C5 E5 | G5 - - E5 B4 - . . | C5 D5 E5 - G5 - E5 - | D5 - B4 - G4 - . . |
        A4 B4 C5 - E5 - C5 - | B4 - G4 - E4 - G4 B4 | C5 . C5 . E5 . C5 . | B4 . A4 . F#4 . D#4 .""",
                "0 . 2 2 3 . 2 2 0 . 2 2 3 . 2 1", "0 0 3 0 0 3 0 2", "k . h h s . h k k . h h s . o .")


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    synth.MAX_SONG_BYTES = 350_000
    for name, (sound, louder) in effects().items():
        save_effect(OUT / f"{name}.wav", sound, louder)
    for compose in (menu, roots, crystal, magma):
        save_song(OUT / f"{compose.__name__}.ogg", compose())
