"""Every command: where it lives, and its line in `--help`. An empty line hides it.

The lines stand here so that `graphify --help` imports no command. graphifyy.py has the hidden
commands of the first Graphify.
"""

COMMANDS = {
    "build": ("building:build", "Index a repository, and write its report, page and graph."),
    "update": ("building:build", "The same as build."),
    "watch": ("watching:watch", "Keep the graph fresh while files change."),
    "status": ("status:status", "Say what is indexed, skipped, stale and unresolved."),
    "find": ("asking:find", "Find symbols by name, path, signature or documentation."),
    "explain": ("asking:explain", "Describe a symbol and its neighbours."),
    "uses": ("asking:uses", "List every use of a name, and every other line that spells it."),
    "callers": ("asking:callers", "List what calls a symbol."),
    "callees": ("asking:callees", "List what a symbol calls."),
    "why": ("asking:why", "Say how the calls on a line were resolved, or why not."),
    "affected": ("asking:affected", "List what a change to a symbol or file can reach."),
    "path": ("asking:path", "Show the shortest chain of calls between two symbols."),
    "query": ("asking:query", "Show the code that bears on a question."),
    "outline": ("asking:outline", "List the symbols of a file or folder."),
    "community": ("asking:community", "Describe one community."),
    "god-nodes": ("asking:god_nodes", "List the abstractions that the design turns on."),
    "review": ("reviewing:review", "Say what a change means for the rest of the program."),
    "history": ("reviewing:history", "Tell how a symbol and its callers changed over the commits."),
    "note": ("noting:note", "Keep notes that follow their code, and know when they are stale."),
    "open": ("opening:open_page", "Open graph.html in the browser."),
    "export": ("exporting:export", "Write an Obsidian vault, a wiki, GraphML, Cypher or Mermaid."),
    "install": ("installing:install", "Connect Graphify to a coding agent."),
    "uninstall": ("installing:uninstall", "Undo install."),
    "doctor": ("installing:doctor", "Check the installation, and say how to mend it."),
    "hook": ("git_hooks:hook", "Manage the git hooks that keep the graph fresh."),
    "debug": ("debug:debug", "Show what is extracted from one file, for contributors."),
    "completion": ("completion:completion", "Print a shell's completion script."),
}
