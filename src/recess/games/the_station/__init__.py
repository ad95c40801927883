"""The Station: escape from a space station, with nothing but doors between you and its crew."""
