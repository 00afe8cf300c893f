"""Rooms and sockets. A room needs only a clock; `server` and `line` alone touch the network."""
