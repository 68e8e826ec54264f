"""The routes. A handler's docstring is its description in `/api/openapi.json`."""
