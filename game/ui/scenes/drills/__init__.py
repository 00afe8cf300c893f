"""The drills on screen: choosing one, its rounds, and its results."""
