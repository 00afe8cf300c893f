"""Playing a friend: opening a room or joining one, and its lobby."""
