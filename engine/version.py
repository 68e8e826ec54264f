"""The release, here so that the layers that stamp files with it need not import the application."""

VERSION = "0.2.0"
