"""The drills and Today's practice: what to ask, and what each answer is worth."""
