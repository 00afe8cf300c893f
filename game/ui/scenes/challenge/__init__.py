"""Challenge: up the ladder of ten opponents, in short matches."""
