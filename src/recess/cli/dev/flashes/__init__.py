"""The work behind `recess dev flashes`: a meter, and the games, menus and files that it is shown."""
