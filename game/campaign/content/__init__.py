"""What a campaign's folder holds. Each schema is also the immutable value that a run reads."""
