"""What a phone is sent: one file for each part of its state. Each is made from a `Look` alone."""
