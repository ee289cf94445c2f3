"""A stretch of bad network on loopback, below ENet and the encryption."""

import random
import selectors
import socket
import threading
import time
from collections import deque

LOSS = 0.25
DUPLICATES = 0.25
FORGET_SECONDS = 30

Address = tuple[str, int]


def open_udp() -> socket.socket:
    opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    opened.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 22)
    opened.bind(("127.0.0.1", 0))
    opened.setblocking(False)
    return opened


class LossyRelay(threading.Thread):
    """Passes datagrams between clients and a server, and loses and repeats a share of them each way."""

    def __init__(self, server: Address, seed: int) -> None:
        super().__init__(daemon=True)
        self.server = server
        self.random = random.Random(seed)
        self.front = open_udp()
        self.port: int = self.front.getsockname()[1]
        self.backs: dict[Address, socket.socket] = {}
        self.last_heard: dict[Address, float] = {}
        self.selector = selectors.DefaultSelector()
        self.selector.register(self.front, selectors.EVENT_READ)
        self.overheard: deque[bytes] = deque(maxlen=256)
        self.datagrams = 0

    def run(self) -> None:
        while True:
            for key, _ in self.selector.select(1):
                if key.data is None:
                    datagram, client = self.front.recvfrom(2048)
                    self.overheard.append(datagram)
                    self.last_heard[client] = time.monotonic()
                    self.pass_on(datagram, self.back_of(client), self.server)
                elif key.data in self.backs:
                    self.pass_on(self.backs[key.data].recv(2048), self.front, key.data)

    def back_of(self, client: Address) -> socket.socket:
        if client not in self.backs:
            for old in [each for each in self.backs if time.monotonic() - self.last_heard[each] > FORGET_SECONDS]:
                self.selector.unregister(self.backs[old])
                self.backs.pop(old).close()
            self.backs[client] = open_udp()
            self.selector.register(self.backs[client], selectors.EVENT_READ, client)
        return self.backs[client]

    def pass_on(self, datagram: bytes, by: socket.socket, to: Address) -> None:
        self.datagrams += 1
        if self.random.random() >= LOSS:
            for _ in range(2 if self.random.random() < DUPLICATES else 1):
                by.sendto(datagram, to)
