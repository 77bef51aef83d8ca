"""One entry point per DVC stage: load, call the library, gate, write."""
