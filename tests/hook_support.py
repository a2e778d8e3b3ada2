"""What the hook's tests share: a small project, and ways to send the hook an event."""

import json
import subprocess
import sys
from pathlib import Path

from support import wait_until, write_tree

from graphify.hook.main import reply
from graphify.hook.update import Updates
from graphify.pipeline.run import build

HOOK = [sys.executable, "-I", "-m", "graphify.hook"]

SHOP = {
    "shop/__init__.py": "",
    "shop/store.py": (
        "class Store:\n"
        "    def __init__(self): ...\n"
        "    def save(self): ...\n"
        "    def load(self): ...\n"
        "class DiskStore(Store):\n"
        "    def save(self): ...\n"
    ),
    "shop/images.py": "def save(image): ...\ndef join(first, second): ...\n",
    "shop/checkout.py": (
        "import os\n"
        "from shop.store import Store\n"
        "def checkout():\n"
        "    store = Store()\n"
        "    store.save()\n"
        "    store.load()\n"
        "def guess(thing):\n"
        "    thing.save(os.path.join('a', 'b'))\n"
    ),
    "tools/resize.py": "from shop.images import save\ndef resize():\n    save(1)\n",
    "README.md": "save\n",
}
REFUND = "from shop.store import Store\ndef refund():\n    Store().save()\n"


def built(folder, files=SHOP):
    root = write_tree(folder, files)
    build(str(root), jobs=1)
    return root


def event(cwd, tool, arguments, name="PreToolUse", **fields):
    envelope = {"session_id": "one", "cwd": str(cwd), "hook_event_name": name}
    return json.dumps({**envelope, "tool_name": tool, "tool_input": arguments, **fields}).encode()


def context_of(output):
    """The text of a reply, having checked that the reply holds nothing else."""
    if not output:
        return ""
    parsed = json.loads(output)
    text = parsed["hookSpecificOutput"]["additionalContext"]
    assert parsed == {
        "hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": text}
    }
    assert text
    return text


def send(cwd, tool, arguments, **fields):
    return context_of(reply(event(cwd, tool, arguments, **fields)))


def bash(cwd, command, **fields):
    return send(cwd, "Bash", {"command": command}, **fields)


def run_hook(data, cwd=None, command=HOOK):
    done = subprocess.run(command, input=data, cwd=cwd, capture_output=True, timeout=60)
    assert done.returncode == 0
    return context_of(done.stdout)


def wait_for_update(root):
    updates = Updates(str(Path(root, "graphify-out")))
    wait_until(lambda: not updates.is_pending(within=3600))
    assert not updates.last_failure()
