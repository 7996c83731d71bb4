"""The dialogs. One that asks a question waits, and returns the answer."""
