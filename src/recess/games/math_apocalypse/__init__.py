"""Math Apocalypse: a wizard holds a tower against birds, by answering the sums that they carry."""
