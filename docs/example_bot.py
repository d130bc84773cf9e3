#!/usr/bin/python3
"""Plays one match of the Labyrinth on a server on this machine. See protocol.md beside it."""
import argparse
import contextlib
import importlib
import math
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CELL = 256  # Lengths to a cell.
TURN = 65536  # Units of Command.facing to a turn.

Cell = tuple[int, int]  # A column and a row.
Row = dict[str, Any]  # Numbers and texts, by the name of their column.


def compile_protos(*names: str) -> list[Any]:
    """Runs protoc on the project's .proto files, and returns the modules of those named."""
    root = Path(__file__).resolve().parent.parent
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["protoc", f"-I{root}", f"--python_out={folder}",
                        *root.glob("proto/*.proto")], check=True)
        sys.path.insert(0, folder)
        return [importlib.import_module(f"proto.{name}_pb2") for name in names]


session, labyrinth = compile_protos("session", "labyrinth")


class Link:
    """A connection that carries messages, each behind its length as a varint."""

    def __init__(self, port: int) -> None:
        """Connects to `port` of the loopback."""
        self.socket = socket.create_connection(("localhost", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.incoming = self.socket.makefile("rb")
        self.socket.sendall(b"HGAT")

    def send(self, **fields: Any) -> None:
        """Sends a ClientMessage with `fields`."""
        body = session.ClientMessage(**fields).SerializeToString()
        length, prefix = len(body), bytearray()
        while length >= 0x80:
            prefix.append(length & 0x7F | 0x80)
            length >>= 7
        self.socket.sendall(prefix + bytes([length]) + body)

    def receive(self) -> Any:
        """Waits for the next ServerMessage. Raises ConnectionError for a refusal of any kind."""
        length = shift = 0
        while (byte := self.read(1)[0]) & 0x80:
            length |= (byte & 0x7F) << shift
            shift += 7
        message = session.ServerMessage.FromString(self.read(length | byte << shift))
        if message.HasField("refusal"):
            raise ConnectionError(f"The server refuses: {message.refusal.reason}")
        return message

    def read(self, count: int) -> bytes:
        """Waits for exactly `count` bytes."""
        data = self.incoming.read(count)
        if len(data) < count:
            raise ConnectionError("The server hung up.")
        return data

    def close(self) -> None:
        """Gives up the seat, and reads to the end: closing on unread data could lose the leave."""
        with self.socket, self.incoming, contextlib.suppress(OSError):
            self.send(leave={})
            self.socket.shutdown(socket.SHUT_WR)
            self.incoming.read()


def wrap(number: int) -> int:
    """`number` as a signed 32-bit integer."""
    return (number + 2**31) % 2**32 - 2**31


class State:
    """A room's tables, as the frames so far have left them."""

    def __init__(self) -> None:
        """Starts with no tables, until a keyframe comes."""
        self.layouts: list[Any] = []  # Of the last keyframe.
        self.tables: dict[str, dict[int, Row]] = {}  # By name, and their rows by id.

    def apply(self, frame: Any) -> None:
        """Takes the three steps that protocol.md gives for `frame`."""
        if frame.layouts:
            self.layouts = list(frame.layouts)
            self.tables = {layout.name: {} for layout in self.layouts}
        for delta in frame.deltas:
            self.change(self.layouts[delta.table], delta)
        for layout in self.layouts:
            for name in layout.numbers:
                if f"{name}_rate" in layout.numbers and not name.endswith("_rate"):
                    for row in self.tables[layout.name].values():
                        row[name] = wrap(row[name] + row[f"{name}_rate"])

    def change(self, layout: Any, delta: Any) -> None:
        """Applies `delta` to the table of `layout`."""
        rows, changes, texts = self.tables[layout.name], iter(delta.changes), iter(delta.texts)
        blank: Row = dict.fromkeys(layout.numbers, 0) | dict.fromkeys(layout.texts, "")
        row_id = 0
        for gap in changes:
            row_id, mask = wrap(row_id + gap), next(changes)
            if mask == -1:
                del rows[row_id]
                continue
            row = rows.setdefault(row_id, blank.copy())
            for bit, name in enumerate(blank):
                if mask >> bit & 1:
                    is_number = bit < len(layout.numbers)
                    row[name] = wrap(row[name] + next(changes)) if is_number else next(texts)


def find_routes(maze: Any) -> dict[Cell, Cell]:
    """Searches breadth first from the treasures. Gives each cell the one to walk into next."""
    floor = {(i % maze.width, i // maze.width) for i, kind in enumerate(maze.cells) if kind == 0}
    entrances = {(t.to.x, t.to.y): (getattr(t, "from").x, getattr(t, "from").y)
                 for t in maze.teleporters}
    queue = [(treasure.x, treasure.y) for treasure in maze.treasures]
    routes = {cell: cell for cell in queue}
    for cell in queue:
        x, y = entrances.get(cell, cell)
        for neighbour in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if neighbour in floor and neighbour not in routes:
                routes[neighbour] = x, y
                queue.append(neighbour)
    return routes


def decide(state: State, seat: int, routes: dict[Cell, Cell]) -> Any:
    """The Command for `seat`: shoot the nearest guard that attacks it, or else walk its route."""
    me = state.tables["hunters"][seat]
    threats = [(guard["x"] - me["x"], guard["y"] - me["y"])
               for guard in state.tables["guards"].values() if guard["sees"] == seat]
    here = me["x"] // CELL, me["y"] // CELL
    x, y = goal = routes.get(here, here)
    ahead = x * CELL + CELL // 2 - me["x"], y * CELL + CELL // 2 - me["y"]
    east, south = min(threats, key=lambda offset: math.hypot(*offset), default=ahead)
    return labyrinth.Command(number=me["input"] + 1, fire=bool(threats),
                             forward=int(not threats and goal != here),
                             facing=round(math.atan2(south, east) / math.tau * TURN) % TURN)


def play(link: Link, join: dict[str, Any]) -> str:
    """Greets, joins with the fields `join`, plays to the match's end and says how that was."""
    link.send(hello={"protocol": 1})
    link.send(join={"role": "hunter", "bot": True, **join})
    state, seat, content, routes, sent = State(), 0, b"", {}, 0
    while True:
        message = link.receive()
        if message.HasField("joined"):
            seat = message.joined.seat
        elif message.HasField("content"):
            content = content[:message.content.offset] + message.content.data
            if len(content) == message.content.total:
                routes = find_routes(labyrinth.Content.FromString(content))
        elif message.HasField("frame"):
            link.send(acknowledge=1)
            state.apply(message.frame)
            (match,) = state.tables["match"].values()
            if match["over"]:
                won = state.tables["seats"][seat]["result"] == 1  # Seat.WON
                return f"{'Won' if won else 'Lost'}. {match['verdict']}"
            # With one command on its way at a time, the bot never steers by a stale position.
            if not match["waiting"] and state.tables["hunters"][seat]["input"] >= sent:
                command = decide(state, seat, routes)
                link.send(command=command.SerializeToString())
                sent = command.number


def main() -> None:
    """Plays as the command line says. Exits with 1 if the match cannot be played to its end."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=27373, help="the server's, by default 27373")
    parser.add_argument("--name", default="Example", help="the bot's name")
    parser.add_argument("--room", help="the room to join, which is made if it does not exist")
    parser.add_argument("--map", help="the maze of a new room")
    parser.add_argument("--seed", type=int, help="the seed of a new room")
    join = vars(parser.parse_args())
    port = join.pop("port")
    if not (0 < port < 2**16 and 0 <= (join["seed"] or 0) < 2**64):
        parser.error("--port must be from 1 to 65535, and --seed from 0 to 2**64 - 1")
    try:
        with contextlib.closing(Link(port)) as link:
            print(play(link, join))
    except OSError as error:
        sys.exit(f"localhost:{port}: {error}")
    except KeyboardInterrupt:
        sys.exit("Interrupted.")


if __name__ == "__main__":
    main()
