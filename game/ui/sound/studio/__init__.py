"""The code that makes every sound. The game plays only the files that `bake` writes."""
