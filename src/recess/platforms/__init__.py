"""The desktop, browser and headless front ends, which own the loop and devices."""
