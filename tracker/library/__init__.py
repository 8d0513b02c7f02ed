"""YAML files turned into checked content: the bundled files first, then the user's."""
