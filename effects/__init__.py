"""The card language: atoms, the grammar that reads them from text, and the renderer that writes them back."""
