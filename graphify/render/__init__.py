"""The report, the page and graph.json."""
