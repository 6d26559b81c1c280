"""YAML to nodes and back."""
