"""The battle screen's panels, apart from the plotting desk."""
