"""The player's own recordings: from a folder or zip of files to timed, levelled clips."""
