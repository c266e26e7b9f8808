"""Plays samples/extending on a pseudo-terminal. The arguments are the java command with its module path."""
import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time

SKY, DROP, BASKET, CAPTION = (0x1B, 0x23, 0x40), (0x6C, 0xC5, 0xFF), (0xE8, 0xA0, 0x4C), (0xFF, 0xD2, 0x4A)
TOKEN = re.compile(r"\x1b\[([0-9;?]*)([A-Za-z])|([^\x1b\r\n])")


def command(game, *options):
    return [*sys.argv[1:], "-m", "com.example.extending/com.example.catching." + game, *options]


def output_of(game, *options):
    done = subprocess.run(command(game, *options), capture_output=True, text=True, check=True, timeout=60)
    assert "warn" not in done.stderr.lower(), done.stderr
    return done.stdout


class Session:
    """A game on a terminal of 160 by 46, which gives each game pixel half a pixel."""

    def __init__(self, game, *options):
        self.keyboard, self.terminal = os.openpty()
        self.resize(160, 46)
        self.mode = termios.tcgetattr(self.terminal)
        self.printed = b""
        self.game = subprocess.Popen(
            command(game, "--terminal", "--seed", "1", *options), stdin=self.terminal, stdout=self.terminal)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.game.kill()
        self.game.wait()

    def resize(self, columns, rows):
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def read(self):
        while select.select([self.keyboard], [], [], 0)[0]:
            self.printed += os.read(self.keyboard, 1 << 16)

    def wait_for(self, what, condition, typing=b""):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, f"Never saw {what}: {self.printed[-200:]}"
            os.write(self.keyboard, typing)
            time.sleep(0.03)
            self.read()

    def screen(self):
        """Returns the last whole frame's rows, as lists of (character, ink, paper)."""
        frames = self.printed[:self.printed.rfind(b"\x1b[K") + 1].decode()
        rows = {}
        for number, text in dict(re.findall(r"\x1b\[(\d+)H(.*?)(?=\x1b\[\d+H)", frames)).items():
            rows[int(number)], colors = [], {}
            for numbers, action, character in TOKEN.findall(text):
                if action == "m":
                    colors[numbers[:2]] = tuple(map(int, numbers.split(";")[2:]))
                elif character:
                    rows[int(number)].append((character, colors["38"], colors["48"]))
        return rows

    def columns_of(self, color):
        return [x for row in self.screen().values() for x, cell in enumerate(row) if color in cell]

    def text_in(self, color):
        return "".join(c for row in self.screen().values() for c, ink, _ in row if ink == color and c != "▀")

    def end(self):
        """Waits for a clean end with the terminal restored, and returns the last line."""
        self.wait_for("the end", lambda: self.game.poll() is not None)
        self.read()
        assert self.game.returncode == 0, self.game.returncode
        assert termios.tcgetattr(self.terminal) == self.mode, "The terminal's mode was not restored"
        assert self.printed.endswith(b"\x1b[?25h"), "The cursor was left hidden"
        return re.search(r"ticks=[^\r\n]*", self.printed.decode())[0]


usage = output_of("Catch", "--help")
assert "--terminal" in usage and "--caption-seconds" in usage, usage

with Session("Catch", "--ticks", "90") as session:
    assert session.end() == output_of("Catch", "--headless", "--ticks", "90").strip(), "The display changed the game"
    assert session.columns_of(SKY) and session.columns_of(DROP), "The sky or the rain is missing"
    assert (min(session.columns_of(BASKET)), max(session.columns_of(BASKET))) == (72, 87), "The basket is not centred"
    assert session.text_in((255, 255, 255)) == "Score 0"

with Session("Catch") as session:
    session.wait_for("the basket", lambda: session.columns_of(BASKET))
    assert termios.tcgetattr(session.terminal) != session.mode, "Keys are still echoed"
    session.wait_for("the basket at the left", lambda: 0 in session.columns_of(BASKET), typing=b"\x1b[D")
    session.wait_for("the basket at the right", lambda: 159 in session.columns_of(BASKET), typing=b"\x1b[C")
    session.resize(60, 46)
    session.wait_for("a narrower picture", lambda: len(session.screen()[1]) == 60)
    os.write(session.keyboard, b"\x1b")
    session.end()

with Session("CaptionedCatch") as session:
    session.wait_for("the caption", lambda: session.text_in(CAPTION) == "Rain patters")
    os.write(session.keyboard, b"\x03")
    session.end()

with Session("CaptionedCatch", "--caption-seconds", "0") as session:
    session.wait_for("the rain, which starts with the caption", lambda: session.columns_of(DROP))
    session.game.send_signal(signal.SIGTERM)
    session.end()
    assert b"patters" not in session.printed, "--caption-seconds 0 showed a caption"
