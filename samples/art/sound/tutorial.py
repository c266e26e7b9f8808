"""Writes the effects of the tutorial's game: python3 samples/art/sound/tutorial.py"""

from pathlib import Path

from synth import Samples, hz, mix, noise, pulse, save_effect, sine, square, tone, triangle

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/swarm"


def effects() -> dict[str, tuple[Samples, float]]:
    """Returns each effect with its loudness in decibels. The shot is quiet, since it never stops."""
    return {
        "shot": (tone(pulse(0.25), hz("A5"), 0.08, to=hz("A4"), bright=2400, decay=0.03), -11),
        "pop": (
            mix(
                noise(0.16, 300, 3000, decay=0.04),
                0.7 * tone(square, hz("A3"), 0.16, to=hz("A2"), bright=1400, decay=0.05),
            ),
            -2,
        ),
        "gem": (tone(triangle, hz("A5"), 0.12, decay=0.04), -6),
        "boom": (
            mix(
                0.7 * noise(0.2, 400, 3500, decay=0.05),
                noise(0.9, 50, 500, seed=3, decay=0.2, release=0.3),
                tone(sine, 120, 0.6, to=40, decay=0.2),
            ),
            3,
        ),
    }


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    for name, (sound, louder) in effects().items():
        save_effect(OUT / f"{name}.wav", sound, louder)
