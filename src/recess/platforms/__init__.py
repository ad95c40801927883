"""The front ends, which own the loop and the devices."""
