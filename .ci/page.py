#!/usr/bin/env python3
"""Plays a built site in Chromium and prints the run's last line: page.py FOLDER QUERY [GAME].

The site is in a subfolder of Python's plain static server, so none of the engine's own tools has a part in it.
"""

import functools
import http.server
import os
import pathlib
import re
import signal
import subprocess
import sys
import tempfile
import threading

PATIENCE_SECONDS = 120


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def main(folder: pathlib.Path, query: str, game: str = ".") -> int:
    handler = functools.partial(QuietHandler, directory=str(folder.parent))
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [
            "chromium",
            "--headless",
            "--disable-gpu",
            "--enable-unsafe-swiftshader",
            "--no-first-run",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--enable-logging=stderr",
            f"--user-data-dir={profile}",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            f"http://127.0.0.1:{server.server_port}/{folder.name}/{game}/index.html?{query}",
        ]
        browser = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace", start_new_session=True)
        stop = functools.partial(os.killpg, browser.pid, signal.SIGKILL)
        timer = threading.Timer(PATIENCE_SECONDS, stop)
        timer.start()
        console = []
        try:
            for line in browser.stderr or []:
                if found := re.search(r'CONSOLE.*"(ticks=[^"]*)"', line):
                    print(found[1])
                    return 0
                if "CONSOLE" in line:
                    console.append(line)
        finally:
            timer.cancel()
            stop()
            browser.wait()
    print("The page logged no last line:", *console, file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main(pathlib.Path(sys.argv[1]).resolve(), *sys.argv[2:]))
