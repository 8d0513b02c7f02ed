"""The rules: state, commands, events and dice. No I/O, no screen, no global randomness."""
