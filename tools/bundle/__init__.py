"""What build.spec adds to the game: its icons, its version and the licences."""
