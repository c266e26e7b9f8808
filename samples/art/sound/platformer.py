"""Writes the platformer's effects and music: python3 samples/art/sound/platformer.py"""

from pathlib import Path

from synth import (
    Samples, Song, after, bass, bell, echo, flute, lead, melody, mix, noise, pad, pluck, pulse, save_effect, save_song,
    saw, sine, square, tone, triangle,
)

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/platformer"


def jingle(tune: str, low: str, step: float) -> Samples:
    return echo(mix(melody(lead, tune, step), 0.7 * melody(bass, low, step)), 1.5 * step, repeats=2)


def effects() -> dict[str, tuple[Samples, float]]:
    """Returns each effect with its loudness in decibels."""
    ratchet = mix(*(after(0.035 * i, noise(0.02, 1200 + 300 * i, 5000, seed=i, decay=0.005)) for i in range(6)))
    return {
        "jump": (tone(pulse(0.3), 260, 0.14, to=620, bright=2000, decay=0.09, release=0.04), -4),
        "land": (mix(tone(triangle, 170, 0.07, to=80, decay=0.025), 0.3 * noise(0.05, 300, 1800, decay=0.015)), -8),
        "spring": (tone(triangle, 180, 0.38, to=820, glide=0.09, vibrato=1.6, decay=0.18, release=0.1), 0),
        "shoot": (tone(square, 1300, 0.1, to=420, glide=0.03, bright=2600, decay=0.04), -7),
        "hit": (mix(tone(square, 330, 0.08, to=140, bright=1800, decay=0.04), 0.6 * noise(0.05, 700, 4000, decay=0.015)), -3),
        "pop": (mix(tone(sine, 300, 0.13, to=1100, decay=0.06), 0.5 * noise(0.2, 300, 2500, decay=0.05)), -1),
        "hurt": (mix(tone(saw, 520, 0.25, to=130, bright=2200, decay=0.12), 0.5 * noise(0.12, 800, 5000, decay=0.04)), 1),
        "lose": (mix(melody(lead, "G4 F4 D4 B3 - G3 - -", 0.08), 0.7 * noise(0.45, 80, 1200, decay=0.1, release=0.1)), 2),
        "spawn": (mix(ratchet, after(0.2, melody(bell, "G5", 0.05))), -3),
        "coin": (melody(bell, "E6 A6", 0.05), -5),
        "prize": (echo(melody(bell, "G5 B5 D6 G6 D6 B6 -", 0.06)), 1),
        "checkpoint": (echo(melody(flute, "D5 G5 B5 D6 - -", 0.07)), 0),
        "slam": (mix(noise(0.4, 60, 900, decay=0.08, release=0.1), tone(triangle, 120, 0.3, to=42, glide=0.05, decay=0.1)), 0),
        "clear": (jingle("D5 G5 B5 D6 - B5 C6 - A5 G5 - - - -", "G2 - - B2 - - D3 - - G2 - - - -", 0.11), 2),
        "over": (jingle("B4 - G4 - E4 - F#4 - - D#4 - - E4 - - -", "E2 - - - - - B1 - - - - - E2 - - -", 0.14), 1),
        "won": (jingle("G4 B4 D5 G5 - D5 E5 G5 C6 E6 - C6 D6 - A5 F#5 A5 D6 G6 - - - - -",
                       "G2 - - B2 - - C3 - - E3 - - D3 - - D2 - - G2 - - - - -", 0.115), 3),
    }


def meadow() -> Song:
    song, chords = Song(132, 16), "G Em C D G Em Am D C D Bm Em C D G G"
    verse = "D5 - B4 D5 G5 - F#5 G5 | E5 - B4 - . G4 A4 B4 | C5 - E5 G5 - E5 C5 E5 | D5 - - A4 - . B4 C5 | "
    answer = "D5 - B4 D5 G5 - A5 B5 | G5 - E5 - . E5 F#5 G5 | A5 - E5 C5 - E5 G5 E5 | F#5 - - D5 - - . ."
    chorus = ("G5 - - E5 G5 - C6 - | A5 - - F#5 A5 - D6 - | B5 - A5 F#5 - D5 F#5 A5 | G5 - - E5 - . E5 F#5 | "
              "G5 - E5 G5 C6 - B5 A5 | F#5 - D5 F#5 A5 - G5 F#5 | G5 - D5 B4 D5 - G5 - | G5 - - - . . B4 C5")
    song.play(0, flute, verse + answer, gain=0.5, wet=0.2)
    song.play(8, lead, chorus, gain=0.5, wet=0.2)
    song.accompany(0, pluck, chords, ". 012 . 012 . 012 . 012", "G3", gain=0.15, pan=-0.4)
    song.accompany(0, bass, chords, "0 - . 0 2 - 3 2", "E2", gain=0.5)
    song.drums(0, 15, "k h s h k kh s h", gain=0.5)
    song.drums(15, 1, "k . h . s . h . k . t t s . s s", gain=0.5)
    return song


def cavern() -> Song:
    song, chords = Song(100, 12), "Em C Am Bm Em C D Bm C Am B B"
    tune = ("B4 - E5 - G5 - - F#5 | E5 - - G5 C5 - - - | A4 - C5 E5 A5 - G5 E5 | F#5 - - D5 B4 - - - | "
            "B4 - E5 - G5 - B5 - | C6 - B5 G5 E5 - - - | F#5 - A5 - D6 - A5 F#5 | B5 - - - F#5 - - - | "
            "G5 - E5 - C5 - E5 G5 | A5 - E5 - C5 - A4 C5 | B4 - D#5 - F#5 - A5 - | F#5 - - - D#5 - - -")
    song.play(0, bell, tune, gain=0.55, wet=0.45)
    song.accompany(0, pad, chords, "012", "E3", gain=0.2, pan=0.3)
    song.accompany(0, pluck, chords, "0 2 3 2 4 2 3 2", "E3", gain=0.18, pan=-0.5, wet=0.4)
    song.accompany(0, bass, chords, "0 - - 0 - - 2 -", "E2", gain=0.5)
    song.drums(0, 12, "k . h t . k h h", gain=0.45, wet=0.15)
    return song


def works() -> Song:
    song, chords = Song(144, 16), "Em Em C D Em Em Am B C D Em Em C D B B"
    verse = ("E5 . E5 G5 . E5 B4 D5 | E5 - - . G5 F#5 E5 D5 | E5 . E5 G5 . E5 C5 E5 | F#5 - - D5 - A4 D5 F#5 | "
             "E5 . E5 G5 . E5 B5 A5 | G5 - - . E5 G5 B5 G5 | A5 - E5 A5 C6 - B5 A5 | B5 - - F#5 - D#5 B4 . | ")
    chorus = ("G5 - - - E5 - G5 C6 | A5 - - - F#5 - A5 D6 | B5 - - G5 E5 - G5 B5 | E6 - - D6 B5 - G5 - | "
              "C6 - - B5 G5 - E5 G5 | D6 - - C6 A5 - F#5 A5 | B5 - F#5 - D#5 - F#5 A5 | B5 - - - . B4 D5 D#5")
    song.play(0, lead, verse + chorus, gain=0.48, wet=0.2)
    song.accompany(0, pluck, chords, "3 2 0 2 3 2 0 2 3 2 0 2 4 3 2 1", "E3", gain=0.17, pan=0.5)
    song.accompany(8, pad, "C D Em Em C D B B", "012", "E3", gain=0.18, pan=-0.4)
    song.accompany(0, bass, chords, "0 0 3 0 0 3 0 2", "E2", gain=0.5)
    song.drums(0, 16, "k . h h s . h k k . h h s . o .", gain=0.55)
    song.drums(8, 1, "c", gain=0.6)
    return song


if __name__ == "__main__":
    for name, (sound, louder) in effects().items():
        save_effect(OUT / f"{name}.wav", sound, louder)
    for tune in (meadow, cavern, works):
        save_song(OUT / f"{tune.__name__}.ogg", tune())
