"""Replaying games that the OPTCGSim client saved, to check them against the engine.

A log is read into `lines`, followed on the client's `table`, and boiled down to a `transcript` of facts. The `search`
then looks for legal options whose records `matching` accepts. `verdicts` puts these together.
"""
