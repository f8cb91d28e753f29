"""The pieces that screens arrange, one file each."""
