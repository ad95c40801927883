"""Math Apocalypse: a wizard defends a tower by answering the sums that birds carry."""
