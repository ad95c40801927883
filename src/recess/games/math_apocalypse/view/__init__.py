"""How Math Apocalypse looks and sounds. `battle.BattleView` is the whole; the rest are its parts."""
