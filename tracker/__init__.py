"""Phase Tracker: an encounter tracker for AD&D 2nd edition fights with phased initiative."""
