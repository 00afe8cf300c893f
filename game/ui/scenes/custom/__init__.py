"""The custom set-up and seating screen."""
