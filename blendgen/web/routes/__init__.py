"""The JSON endpoints. Their docstrings and types make `/api/openapi.json`."""
