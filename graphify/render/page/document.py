"""Fill the template with styles, scripts and data, under a policy that lets nothing else run."""

import base64
import hashlib
import importlib.util
import json
import re
from pathlib import Path

from graphify.render.page.bundle import bundle
from graphify.system.errors import GraphifyError

_HERE = Path(__file__).parent
_STYLES = ("theme.css", "frame.css", "controls.css", "panel.css")
_VIS_NETWORK = "lib/vis-9.1.2/vis-network.min.js"


def assemble(data: object) -> bytes:
    style = "".join(_read(_HERE / "styles" / name) for name in _STYLES)
    script = bundle("main.js", lambda path: _read(_HERE / "scripts" / path))
    library = _vis_network()
    policy = (
        f"default-src 'none'; script-src {_digest(library)} {_digest(script)}; "
        f"style-src {_digest(style)}; img-src data:; base-uri 'none'; form-action 'none'"
    )
    parts = {
        "policy": f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        "style": f"<style>{style}</style>",
        "data": f'<script id="data" type="application/json">{_inert_json(data)}</script>',
        "scripts": f'<script>{library}</script>\n<script type="module">{script}</script>',
    }
    # One pass, so that nothing put in is searched for slots.
    page = re.sub(r"<!-- slot: (\w+) -->", lambda slot: parts[slot[1]], _read(_HERE / "page.html"))
    return page.encode()


def _inert_json(data: object) -> str:
    """The only way that repository text enters the page. Without a `<`, it cannot end its tag."""
    return json.dumps(data, separators=(",", ":"), check_circular=False).replace("<", "\\u003c")


def _vis_network() -> str:
    """The library, with its licence notice, from pyvis's folder: importing pyvis is slow."""
    spec = importlib.util.find_spec("pyvis")
    path = Path(spec.origin).parent / _VIS_NETWORK if spec and spec.origin else None
    if path is None or not path.is_file():
        raise GraphifyError(f"pyvis/{_VIS_NETWORK}: not installed; install Graphify again")
    return _read(path).partition("//# sourceMappingURL=")[0]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
