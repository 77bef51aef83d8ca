"""Quality control and curation of channels."""
