"""Everything that is drawn, by our own code: supersampled once, then cached."""
