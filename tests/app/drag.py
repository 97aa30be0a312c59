"""usage: drag.py WINDOW ADDRESS...

Drops the addresses on an X11 window, as a file manager does (XDND)."""

import ctypes
import struct
import sys
from ctypes import c_ulong, c_void_p

SELECTION_REQUEST, SELECTION_NOTIFY, CLIENT_MESSAGE = 30, 31, 33
EVENT_SIZE = 24 * ctypes.sizeof(ctypes.c_long)
HEADER = "iLiP"  # type, serial, send_event, display

xlib = ctypes.CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = c_void_p
display = c_void_p(xlib.XOpenDisplay(None))


def call(name: str, *arguments: object) -> int:
    words = [c_ulong(a) if isinstance(a, int) else a for a in arguments]
    return int(getattr(xlib, name)(display, *words))


def atom(name: str) -> int:
    return call("XInternAtom", name.encode(), 0)


def send(window: int, kind: int, layout: str, *fields: int) -> None:
    event = struct.pack(HEADER + layout, kind, 0, 1, 0, *fields)
    call("XSendEvent", window, 0, 0, event.ljust(EVENT_SIZE, b"\0"))


def wait_for(kind: int) -> bytes:
    event = ctypes.create_string_buffer(EVENT_SIZE)
    while struct.unpack_from("i", event)[0] != kind:
        call("XNextEvent", event)
    return event.raw


def main() -> None:
    target, addresses = int(sys.argv[1]), "".join(f"{a}\r\n" for a in sys.argv[2:]).encode()
    source = call("XCreateSimpleWindow", call("XDefaultRootWindow"), 0, 0, 1, 1, 0, 0, 0)
    call("XSetSelectionOwner", atom("XdndSelection"), source, 0)
    for name, data in [
        ("XdndEnter", (5 << 24, atom("text/uri-list"), 0, 0)),
        ("XdndPosition", (0, 0, 0, atom("XdndActionCopy"))),
        ("XdndDrop", (0, 0, 0, 0)),
    ]:
        send(target, CLIENT_MESSAGE, "LLi5l", target, atom(name), 32, source, *data)

    event = wait_for(SELECTION_REQUEST)
    asker, selection, kind, place, time = struct.unpack_from(HEADER + "6L", event)[-5:]
    call("XChangeProperty", asker, place, kind, 8, 0, addresses, len(addresses))
    send(asker, SELECTION_NOTIFY, "5L", asker, selection, kind, place, time)
    wait_for(CLIENT_MESSAGE)  # XdndFinished, which needs this window to be there still


if __name__ == "__main__":
    main()
