"""The editor of home layouts."""
