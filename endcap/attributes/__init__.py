"""Brand and part-number extraction."""
