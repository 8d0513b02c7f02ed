"""The procedures of the game. Their figures are in the fight's rulebook."""
