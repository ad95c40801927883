"""The parts that rules are made of. They give the same bits on every platform."""
