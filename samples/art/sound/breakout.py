"""Writes Breakout's effects and music: python3 samples/art/sound/breakout.py"""

from pathlib import Path

from synth import (
    DRUMS,
    Samples,
    Song,
    after,
    bass,
    bell,
    echo,
    flute,
    hz,
    lead,
    melody,
    mix,
    noise,
    pad,
    pluck,
    pulse,
    save_effect,
    save_song,
    saw,
    sine,
    square,
    tone,
    triangle,
)

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/breakout"


def effects() -> dict[str, tuple[Samples, float]]:
    """Returns each effect with its loudness in decibels. Pitched ones use notes of the music's key, A minor."""
    return {
        "paddle": (
            mix(
                tone(square, hz("E3"), 0.13, to=hz("A3"), glide=0.012, bright=1800, decay=0.05),
                0.8 * tone(sine, 200, 0.08, to=90, decay=0.03),
            ),
            1,
        ),
        "wall": (tone(triangle, hz("A4"), 0.07, to=hz("E4"), glide=0.008, decay=0.022), -4),
        # Dull enough to stay pleasant two octaves up, at the top of a combo.
        "brick": (
            mix(
                tone(square, hz("E5"), 0.17, bright=2200, decay=0.055, release=0.04),
                0.25 * noise(0.02, 1500, 4000, decay=0.006),
            ),
            0,
        ),
        "crack": (
            mix(
                noise(0.05, 900, 4500, decay=0.012),
                after(0.028, 0.6 * noise(0.07, 600, 3200, seed=2, decay=0.02)),
                0.7 * tone(pulse(0.25), hz("A3"), 0.1, to=hz("E3"), bright=1800, decay=0.035),
            ),
            -1,
        ),
        # The overtones of a struck bar are not whole multiples of its pitch.
        "metal": (
            mix(
                *(
                    gain * tone(sine, hz("A5") * ratio, 0.32, decay=decay, release=0.1)
                    for ratio, gain, decay in ((1, 1, 0.08), (1.48, 0.5, 0.07), (2.76, 0.5, 0.05), (5.4, 0.2, 0.02))
                ),
                0.4 * noise(0.02, 2000, 6000, decay=0.005),
            ),
            -2,
        ),
        "boom": (
            mix(
                0.7 * noise(0.15, 400, 3500, decay=0.04),
                noise(0.8, 60, 600, seed=3, decay=0.18, release=0.3),
                0.8 * tone(triangle, 150, 0.5, to=40, glide=0.09, decay=0.15, release=0.15),
            ),
            4,
        ),
        "launch": (
            echo(tone(pulse(0.3), hz("A3"), 0.16, to=hz("A5"), bright=2500, decay=0.2, release=0.05), 0.07, 0.25, 2),
            -1,
        ),
        "power": (echo(melody(lead, "A4 C5 E5 A5 C6 E6 -", 0.045)), 1),
        "laser": (tone(saw, 1900, 0.14, to=300, glide=0.045, bright=3000, decay=0.05), -4),
        "lose": (
            mix(
                melody(lead, "E4 D#4 D4", 0.09),
                after(
                    0.27,
                    0.8
                    * tone(
                        pulse(0.25), hz("C#4"), 0.55, to=hz("A2"), vibrato=0.6, bright=2000, decay=0.3, release=0.15
                    ),
                ),
                0.5 * noise(0.4, 80, 700, decay=0.1, release=0.1),
            ),
            1,
        ),
        "start": (echo(mix(melody(lead, "A4 E5 A5 - -", 0.075), 0.6 * melody(bass, "A2 - A3 - -", 0.075))), 0),
        "clear": (
            echo(
                mix(
                    melody(lead, "C5 E5 G5 C6 - G5 C6 - - - -", 0.09),
                    0.5 * melody(flute, "G4 C5 E5 G5 - E5 E5 - - - -", 0.09),
                    0.7 * melody(bass, "C3 - - G2 - - C3 - - - -", 0.09),
                ),
                0.135,
            ),
            2,
        ),
        "over": (
            echo(
                mix(
                    melody(flute, "E5 - C5 - A4 - F4 - - E4 - - A3 - - - - -", 0.13),
                    0.5 * melody(flute, "C5 - A4 - E4 - D4 - - G#3 - - C4 - - - - -", 0.13),
                    0.8 * melody(bass, "A2 - - - - - D2 - - E2 - - A1 - - - - -", 0.13),
                ),
                0.195,
            ),
            1,
        ),
        "won": (
            echo(
                mix(
                    melody(lead, "G4 C5 E5 G5 - E5 A5 - F5 A5 - C6 B5 - G5 B5 - D6 C6 - - - - - - - -", 0.105),
                    0.5 * melody(flute, "E4 G4 C5 E5 - C5 F5 - C5 F5 - A5 G5 - D5 G5 - B5 E5 - - - - - - - -", 0.105),
                    0.8 * melody(bass, "C3 - - G2 - - F2 - - A2 - - G2 - - B2 - - C3 - - - - - - - -", 0.105),
                    *(
                        after(step * 0.105, 0.7 * DRUMS[drum])
                        for step, drum in (
                            (0, "k"),
                            (6, "k"),
                            (12, "k"),
                            (15, "s"),
                            (16, "s"),
                            (17, "s"),
                            (18, "k"),
                            (18, "c"),
                        )
                    ),
                ),
                0.158,
            ),
            3,
        ),
    }


def menu() -> Song:
    """An unhurried tune in C: a bell states it, and a flute answers over a fuller beat."""
    song = Song(bpm=104, bars=16)
    first = "C Em F G C Am F G"
    second = "F G Em Am Dm F Gsus G"
    song.play(
        0,
        bell,
        """
        E5 - G5 - C6 - - B5 | G5 - - E5 - - . . | F5 - A5 - C6 - - A5 | G5 - - D5 - - . . |
        E5 - G5 - C6 - - D6 | E6 - - C6 - - A5 - | A5 - C6 - A5 - F5 E5 | D5 - - - - - . .""",
        gain=0.75,
        wet=0.3,
    )
    song.play(
        8,
        flute,
        """
        A4 - - C5 F5 - E5 - | D5 - - B4 G4 - . . | G4 - - B4 E5 - D5 - | C5 - - B4 A4 - . . |
        F4 - A4 - D5 - E5 - | F5 - - E5 C5 - A4 - | C5 - - - D5 - - - | B4 - - - - - . .""",
        gain=0.6,
        wet=0.25,
    )
    song.accompany(0, pad, f"{first} {second}", "012", "E3", gain=0.17, pan=-0.35)
    song.accompany(0, pluck, first, "0 2 3 2 4 2 3 2", "E3", gain=0.28, pan=0.45, wet=0.25)
    song.accompany(8, pluck, second, "0 1 2 3 4 3 2 1 0 1 2 3 4 5 4 3", "E3", gain=0.22, pan=0.45, wet=0.25)
    song.accompany(0, bass, first, "0 - - 0 2 - - .", "E2", gain=0.55)
    song.accompany(8, bass, second, "0 - . 0 2 - 3 2", "E2", gain=0.55)
    song.drums(0, 8, "k . h . . k h .", gain=0.55)
    song.drums(8, 7, "k h s h k kh s h", gain=0.55)
    song.drums(15, 1, "k h s h t t s .", gain=0.5)
    return song


def play() -> Song:
    """A driving tune in A minor: verse, chorus, a quiet bridge, and the verse again with a bell above it."""
    song = Song(bpm=136, bars=28)
    verse_chords = "Am F C G Am F G Am"
    verse = """
        E4 - A4 - B4 C5 B4 A4 | C5 - - A4 - - F4 G4 | E4 - G4 - C5 - B4 A4 | G4 - - D4 - - . . |
        E4 - A4 - B4 C5 D5 E5 | C5 - - A4 - - F4 A4 | B4 - G4 - D5 - C5 B4 | A4 - - - - - . ."""
    chorus_chords = "F G Em Am Dm G C E"
    chorus = """
        A4 - C5 - F5 - - E5 | D5 - - B4 - - G4 B4 | G4 - B4 - E5 - - D5 | C5 - - A4 - - . A4 |
        F4 - A4 - D5 - E5 F5 | G5 - - D5 - - B4 D5 | E5 - - C5 - - G4 C5 | B4 - - - G#4 - B4 -"""
    below_chorus = """
        F4 - A4 - C5 - - - | B4 - - G4 - - . . | E4 - G4 - B4 - - - | A4 - - E4 - - . . |
        D4 - F4 - A4 - - - | B4 - - - - - G4 - | G4 - - E4 - - . . | G#4 - - - E4 - - -"""
    bridge_chords = "F Dm Esus E"
    beat = "k . h . s . h . k . kh . s . h h"
    fill = "k . h . s . h . s . s s t . t t"

    for bar in (0, 20):
        song.play(bar, lead, verse, gain=0.75, wet=0.22)
        song.accompany(bar, bass, verse_chords, "0 0 3 0 0 3 0 2", "E2", gain=0.55)
        song.drums(bar, 7, beat, gain=0.75)
    song.accompany(0, pluck, verse_chords, ". 12 . 12 . 12 . 23", "E3", gain=0.24, pan=-0.45)
    song.drums(7, 1, fill, gain=0.7)

    song.play(8, lead, chorus, gain=0.72, pan=-0.1, wet=0.22)
    song.play(8, flute, below_chorus, gain=0.26, pan=0.45)
    song.accompany(8, pluck, chorus_chords, "0 1 2 3 0 1 2 3 0 1 2 3 4 3 2 1", "E3", gain=0.24, pan=-0.5, wet=0.15)
    song.accompany(8, bass, chorus_chords, "0 3 0 3 0 3 0 3", "C2", gain=0.55)
    song.drums(8, 1, "c", gain=0.7, pan=0.3)
    song.drums(8, 7, "k . o . ks . o . k . o . ks . o h", gain=0.7)
    song.drums(15, 1, fill, gain=0.7)

    song.play(
        16,
        bell,
        "C6 - - A5 - - F5 - | D6 - - A5 - - F5 - | E5 - A5 - B5 - A5 - | G#5 - - - B5 - - -",
        gain=0.5,
        wet=0.35,
    )
    song.accompany(16, pad, bridge_chords, "012", "D3", gain=0.24, pan=0.2)
    song.accompany(16, bass, bridge_chords, "0 - - - - - 0 -", "D2", gain=0.5)
    song.drums(16, 3, "k . h . h . h h", gain=0.6)
    song.drums(19, 1, "k . s . k . s . ks . s . s s s s", gain=0.55)

    song.play(20, bell, verse, transpose=12, gain=0.22, pan=0.45, wet=0.3)
    song.accompany(20, pluck, verse_chords, "0 2 3 2 0 2 3 2 0 2 3 2 4 3 2 1", "E3", gain=0.24, pan=-0.5, wet=0.15)
    song.drums(20, 1, "c", gain=0.7, pan=-0.3)
    song.drums(27, 1, "k . h . s . h . k . t t s . . .", gain=0.7)
    return song


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    for name, (sound, louder) in effects().items():
        save_effect(OUT / f"{name}.wav", sound, louder)
    save_song(OUT / "menu.ogg", menu())
    save_song(OUT / "play.ogg", play())
