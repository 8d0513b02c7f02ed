"""Saves: one TinyDB file a fight, written whole and at once, under a lock."""
