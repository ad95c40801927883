"""The rules of Math Apocalypse. `siege.Siege` is the whole game; the rest are its parts."""
