"""The handlers that ship with the package: one module a set, named for it in lower case, imported on first use."""
