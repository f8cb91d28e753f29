"""What must know every kind of YAML file at once: checking any file, and the JSON Schema."""
