"""The full screen. It holds no game state: it paints a table, and sends it commands."""
