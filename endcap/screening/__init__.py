"""Review sheets, decisions, releases and shop import files."""
