"""A three-minute playable lesson."""
