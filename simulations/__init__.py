"""Agents, the match runner, statistics, replays and the RL environment."""
