"""Replays: recording them, their stored form, and telling them in words."""
