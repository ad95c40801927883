"""The rules of Math Apocalypse. Start at `game_rules.Rules`, which uses the rest."""
