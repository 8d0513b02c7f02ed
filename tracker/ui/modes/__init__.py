"""Prompts, pickers and forms. Each takes keys while it is on top of the desk's stack."""
