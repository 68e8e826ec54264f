"""Replaying games that the OPTCGSim client saved, to check them against the engine.

A log is read into `lines`, and its `turn_ends` are put in place. `transcribing` follows the lines on the client's
`table`, holds its `snapshots` against it, and writes a `transcript` of `facts`. The `search` then looks for legal
options whose events `matching` can tick off on a `checklist` of those facts, with the same `zones` at each turn's
end. `verdicts` puts these together, `replaying` makes a replay of the options found, and `saving` writes the files.
"""
