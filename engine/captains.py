"""Older names for two methods of `Pirates`, kept for outside programs. No game loads this."""

from engine.pirates import Pirates

legal_moves = Pirates.entries
enter = Pirates.enter
