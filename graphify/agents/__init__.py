"""What connects coding agents: installers and the MCP server."""
