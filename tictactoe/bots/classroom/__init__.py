"""A class's work as it arrives, sorted into one folder for each student."""
