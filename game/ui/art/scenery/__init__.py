"""Painted scenes. Places and lengths are in pixels, and all of it may be painted on a thread."""
