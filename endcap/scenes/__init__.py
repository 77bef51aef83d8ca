"""From products to scene titles and clusters."""
