"""The reader's voice, the effects, and the player's own recordings."""
