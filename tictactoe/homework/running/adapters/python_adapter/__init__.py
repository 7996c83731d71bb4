"""Runs a student's Python program, in the process that `running/python.py` starts for it.

It is imported there as `python_adapter`, and imports nothing else of ours, so that a student's
file may be called tictactoe.py. The protocol is set out in docs/architecture.md.
"""
