#!/usr/bin/python3
"""A Tickwork client on plain REQ and SUB sockets. It takes a seat, holds actions and watches the room publish them.

    client.py localhost:7777 Breakout 2 0 1    # fire, then left, then right, half a second each

It does not run the game, so it sees inputs and hashes but no positions. docs/protocol-1.md describes the bytes.
"""
import argparse
import hashlib
import io
import struct
import sys
import time

import zmq
from zmq.utils import z85

VERSION = 1
NO_SEAT = 255
ENDED = 2


class Reader(io.BytesIO):
    def take(self, layout: str) -> tuple:
        return struct.unpack(">" + layout, self.read(struct.calcsize(">" + layout)))

    def leb128(self) -> int:
        (byte,) = self.take("B")
        return byte if byte < 128 else byte - 128 + (self.leb128() << 7)

    def actions(self, down: int) -> int:
        """Reads an input frame, and returns the actions that are down in it, given those of the frame before."""
        (flags,) = self.take("B")
        if flags & 0x08:
            down ^= self.leb128()
        levelled = self.leb128() if flags & 0x10 else 0
        for action in range(levelled.bit_length()):
            if levelled >> action & 1:
                down = down & ~(1 << action) | (self.take("B")[0] >= 102) << action
        for _ in range(2 * bool(flags & 0x20) + bool(flags & 0x40)):  # The pointer and the command.
            self.leb128()
        return down


def text(value: str) -> bytes:
    return struct.pack(">H", len(value.encode())) + value.encode()


def leb128(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + leb128(value >> 7)


def connect(kind: int, address: str, master_key: bytes | None) -> zmq.Socket:
    socket = zmq.Context.instance().socket(kind)
    socket.linger, socket.rcvtimeo, socket.ipv6 = 0, 4000, "[" in address
    if master_key:
        server, client = (z85.encode(hashlib.sha256(master_key + role).digest()) for role in (b"server", b"client"))
        socket.curve_serverkey = zmq.curve_public(server)
        socket.curve_secretkey, socket.curve_publickey = client, zmq.curve_public(client)
    socket.connect("tcp://" + address)
    return socket


def request(socket: zmq.Socket, message: bytes) -> Reader:
    socket.send(message)
    try:
        reply = Reader(socket.recv())
    except zmq.Again:
        sys.exit("The room does not answer. Check the address and the password.")
    if reply.read(1) == b"X":
        sys.exit(reply.read()[2:].decode())
    return reply


def published(feed: zmq.Socket, seat: int):
    """Yields the tick, and the actions that the seat had down, for every settled tick that has come."""
    while feed.poll(0):
        message = Reader(feed.recv()[1:])
        (count,) = message.take("H")
        first, seats = message.take("IB") if count else (0, 0)
        down = [0] * seats
        for tick in range(first, first + count):
            message.take("Q")  # The hash of the state.
            down = [message.actions(before) for before in down]
            yield tick, down[seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("address", help="HOST:PORT")
    parser.add_argument("game", help="the game's name, such as Breakout")
    parser.add_argument("actions", nargs="+", type=int, choices=range(64), metavar="action", help="a place in the game's enum")
    parser.add_argument("--name", default="")
    parser.add_argument("--password-file", type=argparse.FileType(encoding="utf-8-sig"))
    args = parser.parse_args()
    password = args.password_file and args.password_file.read().strip().encode()
    key = hashlib.pbkdf2_hmac("sha256", password, b"tickwork room 1", 200_000) if password else None

    room = connect(zmq.REQ, args.address, key)
    # Not a spectator, not simulating, any room, no token, no port for peers and no added lag.
    join = struct.pack(">cH", b"j", VERSION) + text(args.game) + text(args.name) + bytes(24)
    seat, _, feed_port = request(room, join).take("BQH")
    if seat == NO_SEAT:
        sys.exit("Every seat is taken.")
    feed = connect(zmq.SUB, f"{args.address.rpartition(':')[0]}:{feed_port}", key)
    feed.subscribe(b"T")

    moves = 0
    for action in args.actions:
        # One frame for tick 0, which means as soon as possible: present, with this action down.
        message = struct.pack(">cBIHIBIB", b"i", 0, 0, 0, 0, 1, 0, 0x09) + leb128(1 << action)
        seen_at, phase = None, 0
        while phase != ENDED and (seen_at is None or time.monotonic() < seen_at + 0.5):
            phase = request(room, message).take("IIqqB")[-1]
            for tick, down in published(feed, seat):
                if seen_at is None and down == 1 << action:
                    print(f"tick {tick}: seat {seat} holds action {action}", flush=True)
                    seen_at, moves = time.monotonic(), moves + 1
            time.sleep(0.05)
    request(room, b"l")
    print(f"seat={seat} moves={moves}")


if __name__ == "__main__":
    main()
