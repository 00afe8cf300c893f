"""A seeded monkey, which uses the whole game at random and must never break it."""
