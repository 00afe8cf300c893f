"""Mouse, keys, gamepads and buzzers, which all end in the same commands."""
