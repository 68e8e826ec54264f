"""The native forms of the atoms: tests, amounts, conditions, sources and the ops that programs are made of."""
