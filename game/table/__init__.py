"""Millimetre geometry: where cards lie, and how strokes become touches.

The origin is the table's centre, x runs right and y runs toward seat 0.
"""
