"""Handle one event from Claude Code.

Invariant: whatever the input or the state of the index, the process exits 0 within DEADLINE,
having printed one valid reply or nothing. Exit 2 would block the agent's tool call.
"""

import _thread
import gc
import os
import sys
import time

from graphify.hook.wire import decode, encode_context, text_field

DEADLINE = 4.0  # seconds; less than the timeout in hooks.json


def main() -> None:
    try:
        gc.disable()
        _thread.start_new_thread(_give_up_later, ())
        sys.stdout.buffer.write(reply(sys.stdin.buffer.read()))
        sys.stdout.buffer.flush()
    finally:
        os._exit(0)  # also spares the interpreter's shutdown, a tenth of the run


def _give_up_later() -> None:
    time.sleep(DEADLINE)
    os._exit(0)


def reply(data: bytes) -> bytes:
    """What to print for an event. A failure is told on stderr, where `graphify doctor` looks."""
    try:
        context = handle(decode(data))
    except Exception as error:
        print(f"graphify hook: {type(error).__name__}", file=sys.stderr, flush=True)
        return b""
    return encode_context(context) if context else b""


def handle(event: object) -> str:
    """Act on an event, and return the context for the model, if any."""
    if not isinstance(event, dict):
        return ""
    cwd = os.path.abspath(text_field(event, "cwd"))
    tool, arguments = text_field(event, "tool_name"), event.get("tool_input")
    conversation = f"{text_field(event, 'session_id')} {text_field(event, 'agent_id')}"
    match text_field(event, "hook_event_name") or "PreToolUse":
        case "PreToolUse":
            return _before_tool(tool, arguments, cwd, conversation)
        case "PostToolUse" | "PostToolUseFailure":  # a command may edit, and then fail
            _after_tool(tool, arguments, cwd)
        case "SessionStart":
            _start_session(text_field(event, "source"), cwd, conversation)
    return ""


def _before_tool(tool: str, arguments: object, cwd: str, conversation: str) -> str:
    from graphify.hook.recognise import searches_in

    searches = searches_in(tool, arguments, cwd)
    if not searches:
        return ""
    from graphify.hook.answer import answer

    return answer(searches, cwd, conversation)


def _after_tool(tool: str, arguments: object, cwd: str) -> None:
    from graphify.hook.edits import edited_folder

    if folder := edited_folder(tool, arguments, cwd):
        from graphify.hook.project import refresh

        refresh(folder, cwd)


def _start_session(source: str, cwd: str, conversation: str) -> None:
    from graphify.hook.memory import Memory, forget_old_conversations
    from graphify.hook.project import refresh

    if source in ("compact", "clear"):
        Memory(conversation).forget()
    refresh(cwd)
    forget_old_conversations()
