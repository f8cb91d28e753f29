"""The draft that a person is plotting, on the map: its layers, its callout and the pointer."""
