"""Writes the adventure's effects and music: python3 samples/art/sound/adventure.py"""

from pathlib import Path

from synth import (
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

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/adventure/sound"


def effects() -> dict[str, tuple[Samples, float]]:
    """Returns each effect with its loudness in decibels. Pitched ones use notes of D, which every tune shares."""
    rattle = (after(0.07 * n, noise(0.06, 300, 2500, seed=n, decay=0.02)) for n in range(8))
    return {
        "blip": (tone(square, hz("A4"), 0.04, bright=1400, decay=0.03), -11),
        "swing": (mix(noise(0.15, 900, 4200, attack=0.04, decay=0.05), 0.2 * tone(sine, 700, 0.12, to=250)), -6),
        "cut": (mix(noise(0.09, 1800, 7000, decay=0.03), after(0.05, 0.7 * noise(0.16, 900, 5000, 2, decay=0.05))), -3),
        "hit": (mix(tone(square, 330, 0.12, to=110, bright=1800, decay=0.05), noise(0.05, 500, 3500, decay=0.015)), 0),
        "pop": (echo(tone(triangle, 220, 0.14, to=1100, decay=0.09), 0.07), 0),
        "hop": (tone(sine, 160, 0.13, to=420, decay=0.08), -9),
        "flap": (mix(*(after(0.09 * n, noise(0.07, 400, 1800, n, attack=0.02, decay=0.03)) for n in range(4))), -9),
        "hurt": (mix(tone(saw, 520, 0.28, to=120, bright=2200, decay=0.14), noise(0.1, 200, 1800, decay=0.04)), 2),
        "heart": (echo(melody(bell, "A5 D6", 0.07)), -2),
        "found": (echo(melody(lead, "D5 F#5 A5 D6 - -", 0.06)), 0),
        "chime": (echo(mix(bell(hz("D5"), 0.5), 0.3 * bell(hz("D6"), 0.3)), 0.2, 0.35), 0),
        "wrong": (mix(melody(flute, "G#3 - G3 - -", 0.09), melody(flute, "D4 - C#4 - -", 0.09)), -1),
        "gate": (mix(*rattle, noise(0.7, 50, 300, decay=0.4), after(0.55, tone(sine, 120, 0.2, to=50, decay=0.07))), 0),
        "goal": (
            echo(mix(melody(lead, "A4 B4 D5 - F#5 - A5 - - -", 0.08), melody(bass, "D3 - - - A2 - D3 - - -", 0.08))),
            0,
        ),
        "over": (
            echo(
                mix(melody(flute, "A4 - F4 - E4 - D4 - - - -", 0.16), melody(bass, "D3 - Bb2 - A2 - D2 - - - -", 0.16))
            ),
            0,
        ),
    }


SHANTY_CHORDS = "D G D A D G A D"
SHANTY = """
    A4 - D5 - - E5 | G5 - - F#5 E5 - | F#5 - D5 - A4 - | C#5 - E5 - - . |
    A4 - D5 - - E5 | G5 - B5 - A5 G5 | F#5 - E5 - - C#5 | D5 - - - . ."""
REFRAIN_CHORDS = "Bm F#m G D Em Bm G A"
REFRAIN = """
    F#5 - B5 - - A5 | A5 - F#5 - C#5 - | D5 - G5 - - F#5 | F#5 - D5 - A4 - |
    B4 - E5 - F#5 G5 | F#5 - D5 - B4 - | B4 - D5 - G5 - | E5 - - - . ."""


def harbour() -> Song:
    """A waltz on the quay."""
    song = Song(bpm=138, bars=24, beats_per_bar=3)
    chords = f"{SHANTY_CHORDS} {REFRAIN_CHORDS} {SHANTY_CHORDS}"
    song.play(0, flute, SHANTY, gain=0.62, wet=0.2)
    song.play(8, lead, REFRAIN, gain=0.55, wet=0.25)
    song.play(16, lead, SHANTY, gain=0.5, pan=-0.15, wet=0.2)
    song.play(16, bell, SHANTY, transpose=12, gain=0.2, pan=0.45, wet=0.3)
    song.accompany(0, bass, chords, "0 - . . 2 .", "D2", gain=0.6)
    song.accompany(0, pluck, chords, ". . 123 . 123 .", "D3", gain=0.2, pan=-0.4)
    song.accompany(8, pad, REFRAIN_CHORDS, "012", "F#3", gain=0.15, pan=0.35)
    song.drums(0, 8, "k . h . h .", gain=0.4)
    song.drums(8, 16, "k . h h s h", gain=0.38)
    return song


def night() -> Song:
    """The harbour's waltz as a lullaby."""
    song = Song(bpm=96, bars=16, beats_per_bar=3)
    chords = f"{SHANTY_CHORDS} {REFRAIN_CHORDS}"
    song.play(0, bell, SHANTY, gain=0.7, wet=0.35)
    song.play(8, flute, REFRAIN, gain=0.45, wet=0.35)
    song.accompany(0, pad, chords, "012", "D3", gain=0.18, pan=-0.3)
    song.accompany(0, pluck, chords, "0 2 3 4 3 2", "D3", gain=0.22, pan=0.4, wet=0.3)
    song.accompany(0, bass, chords, "0 - -", "D2", gain=0.42)
    return song


def wood() -> Song:
    """A walking tune in D Dorian."""
    song = Song(bpm=124, bars=16)
    first, second = "Dm G Dm Am F C G Am", "F G Am Dm F G Asus A"
    song.play(
        0,
        flute,
        """
        D5 - . A4 D5 E5 F5 - | G5 - D5 - B4 - . . | F5 - . E5 D5 - A4 C5 | E5 - - - . . A4 B4 |
        C5 - F5 - A5 - G5 F5 | E5 - G5 - C5 - . C5 | B4 - D5 - G5 F5 E5 D5 | E5 - - - - - . .""",
        gain=0.6,
        wet=0.25,
    )
    song.play(
        8,
        lead,
        """
        A5 - - F5 C5 - F5 A5 | B5 - - G5 D5 - . . | C6 - B5 A5 E5 - G5 - | F5 - E5 D5 A4 - . . |
        A4 C5 F5 - A5 - F5 - | B4 D5 G5 - B5 - G5 - | A5 - E5 - D5 - E5 - | C#5 - - - A4 - . .""",
        gain=0.48,
        wet=0.3,
    )
    song.accompany(
        0, pluck, f"{first} {second}", "0 . 2 3 . 2 4 . 3 . 2 3 . 2 1 2", "D3", gain=0.24, pan=-0.45, wet=0.2
    )
    song.accompany(8, pad, second, "012", "F3", gain=0.14, pan=0.4)
    song.accompany(0, bass, f"{first} {second}", "0 - . 2 3 . 2 .", "D2", gain=0.55)
    song.drums(0, 8, "k . h t . h t h", gain=0.42)
    song.drums(8, 8, "k h s h k kh s h", gain=0.42)
    return song


def cave() -> Song:
    """Drips and echoes. It opens with the four notes of the crystals' song."""
    song = Song(bpm=80, bars=12)
    chords = "Dm Dm Bb A Dm F Gm A Bb Gm Asus A"
    song.play(
        0,
        bell,
        """
        D5 - F5 - A5 - D6 - | - - . . . . A5 . | Bb5 - - F5 - - D5 - | E5 - - - C#5 - . . |
        D5 - F5 - A5 - D6 - | C6 - - A5 - - F5 - | G5 - Bb5 - D6 - Bb5 - | A5 - - - - - . .""",
        gain=0.55,
        wet=0.55,
    )
    song.play(
        8,
        flute,
        "F4 - - - D5 - C5 - | Bb4 - - - G4 - - - | A4 - D5 - E5 - - - | C#5 - - - - - . .",
        gain=0.42,
        wet=0.45,
    )
    song.accompany(0, pad, chords, "012", "A2", gain=0.22, pan=-0.25)
    song.accompany(0, pluck, chords, ". . 3 . . . . 5 . . 4 . . . . .", "A3", gain=0.16, pan=0.6, wet=0.7)
    song.accompany(0, bass, chords, "0 - - - - - 0 .", "G1", gain=0.5)
    song.drums(0, 12, "k . . k . . . .", gain=0.3)
    return song


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    for name, (sound, louder) in effects().items():
        save_effect(OUT / f"{name}.wav", sound, louder)
    for tune in (harbour, night, wood, cave):
        save_song(OUT / f"{tune.__name__}.ogg", tune())
