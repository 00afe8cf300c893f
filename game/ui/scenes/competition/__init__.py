"""Setting up a Competition match."""
