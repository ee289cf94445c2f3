"""Malformed traffic for the soak's own server, at a few hundred datagrams and a few connections a second."""

import contextlib
import random
import socket
import threading
import time
from collections import deque

from lossy_relay import Address, LossyRelay, open_udp

UPGRADE = (b"GET /socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
           b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
           b"Sec-WebSocket-Protocol: %s\r\n\r\n")
REQUESTS = [b"GET / HTTP/1.1\r\nHost:", b"GET /metrics HTTP/1.1\r\n\r\n" * 20, b"\x16\x03\x01\x02\x00",
            b"GET / HTTP/1.1\r\nCookie: " + b"c" * 40000,
            b"POST /api/admin/drain HTTP/1.1\r\nAuthorization: Bearer wrong\r\nContent-Length: 2\r\n\r\n{}",
            b"POST /api/admin/kick HTTP/1.1\r\nContent-Length: 4000\r\n\r\n{"]
MOST_LEFT_OPEN = 40


class Malformed(threading.Thread):
    def __init__(self, server: Address, relay: LossyRelay, seed: int) -> None:
        super().__init__(daemon=True)
        self.server = server
        self.relay = relay
        self.random = random.Random(seed)
        self.udp = open_udp()
        self.left_open: deque[socket.socket] = deque()
        self.stopping = threading.Event()
        self.datagrams = 0
        self.connections = 0

    def run(self) -> None:
        while not self.stopping.wait(0.2):
            for _ in range(50):
                self.udp.sendto(self.datagram(), self.server)
                self.datagrams += 1
            with contextlib.suppress(OSError):
                self.connect()
        for connection in self.left_open:
            connection.close()

    def noise(self, most: int) -> bytes:
        return self.random.randbytes(self.random.randrange(1, most))

    def datagram(self) -> bytes:
        """Noise, or a real one from the wrong sender: whole, cut short or with a byte changed."""
        if not self.relay.overheard or self.random.random() < 0.4:
            return self.noise(1400)
        real = bytearray(self.relay.overheard[self.random.randrange(len(self.relay.overheard))])
        if self.random.random() < 0.5:
            real[self.random.randrange(len(real))] = self.random.randrange(256)
        return bytes(real[:self.random.choice([len(real), self.random.randrange(len(real))])])

    def connect(self) -> None:
        if len(self.left_open) == MOST_LEFT_OPEN:
            self.left_open.popleft().close()
        connection = socket.create_connection(self.server, timeout=2)
        self.left_open.append(connection)
        self.connections += 1
        if self.random.random() < 0.5:
            connection.sendall(self.random.choice([*REQUESTS, self.noise(3000)]))
            return
        connection.sendall(UPGRADE % self.random.choice([b"shackle", b"shackle-sealed"]))
        connection.recv(4096)
        for _ in range(self.random.randrange(4)):
            # A sound frame, masked with zeros, of a packet that is not.
            packet = bytes([self.random.randrange(3)]) + self.noise(120)
            connection.sendall(bytes([0x82, 0x80 | len(packet), 0, 0, 0, 0]) + packet)
            time.sleep(0.01)
