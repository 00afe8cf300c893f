"""Records into reviews, statistics, ratings and drills."""
