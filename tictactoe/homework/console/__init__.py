"""Plays a whole console game as a person would: by reading what it prints, and typing.

All typing goes through `terminal.py`. The folders are the three phases: learn, play and judge.
"""
