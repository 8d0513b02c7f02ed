"""The fight screen, and what its keys do."""
