"""The Station: escape from a space station by shutting doors on its zombie crew."""
