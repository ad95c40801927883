"""What a view may use: a canvas, text, effects, easing, sound cues and input. No front end is named."""
