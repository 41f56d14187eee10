"""The workbench: a local server over the engine and a project, and the page in `static/`."""
