"""How Math Apocalypse looks and sounds. Start at `game_view.GameView`."""
