"""Reading, cleaning, filtering and splitting a shop's catalogue."""
