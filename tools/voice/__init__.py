"""Builds the synthesised reader in sounds/voice, and measures it. See docs/voice.md."""
