"""What every game is built from: simulation, graphics, input, audio and widgets."""
