"""The end of a mission: its outcome as a scene, its medals, and the ways on."""
