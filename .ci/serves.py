#!/usr/bin/env python3
"""Checks that a command serves a site at the address that it prints, then stops it: serves.py FOLDER COMMAND..."""

import os
import pathlib
import re
import signal
import subprocess
import sys
import threading
import urllib.request

PATIENCE_SECONDS = 300


def check(address: str, folder: pathlib.Path) -> int:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for path, name in (("", "index.html"), ("game.wasm?v=1", "game.wasm")):
        with direct.open(address + path, timeout=PATIENCE_SECONDS) as answer:
            if answer.read() != (folder / name).read_bytes():
                print(f"{address}{path} is not {folder / name}", file=sys.stderr)
                return 1
    return 0


def main(folder: pathlib.Path, command: list[str]) -> int:
    server = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace", start_new_session=True
    )
    timer = threading.Timer(PATIENCE_SECONDS, os.killpg, (server.pid, signal.SIGKILL))
    timer.start()
    output = []
    try:
        for line in server.stdout or []:
            if found := re.search(r"(?:^address=|Open )(http://127\.0\.0\.1:\d+/)", line):
                return check(found[1], folder)
            output.append(line)
    finally:
        timer.cancel()
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()
    print("It printed no address:\n", *output, file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main(pathlib.Path(sys.argv[1]), sys.argv[2:]))
