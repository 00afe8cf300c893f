"""The table as it is seen and heard. Nothing here judges."""
