"""The parts of the main window. Each is given the values and callbacks that it needs."""
