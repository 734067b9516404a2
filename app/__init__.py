"""The command line, terminal play and web rooms. Nothing here is a public Python API."""
