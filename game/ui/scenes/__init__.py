"""The screens of the game, a package for each thing that a player comes to do."""
