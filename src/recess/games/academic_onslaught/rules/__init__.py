"""The rules. Lengths are logical pixels, and a GPA is in hundredths."""
