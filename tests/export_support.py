"""What the tests of exports and deep mode share: a small shop, hostile names, and the program."""

from click.testing import CliRunner
from msgspec import structs
from sketch import Sketch

from graphify.analyse.summary import analyse
from graphify.cli.main import cli
from graphify.model.graph import ExternalImport
from graphify.model.semantic import Findings, SemanticEdge
from graphify.system.errors import GraphifyError

# Syntax cannot show its event (order.placed), its route or its two ways to format a price.
SHOP = {
    "shop/bus.py": (
        'class Bus:\n    """Carries events."""\n\n'
        "    def emit(self, name, value): ...\n\n    def on(self, name): ...\n\n\nbus = Bus()\n"
    ),
    "shop/orders.py": (
        "from shop.bus import bus\n\n\nclass Order:\n    def place(self):\n"
        '        bus.emit("order.placed", self)\n\n\n'
        'def format_price(cents):\n    return f"${cents / 100:.2f}"\n'
    ),
    "shop/mail.py": (
        'from shop.bus import bus\n\n\n@bus.on("order.placed")\n'
        "def send_receipt(order):\n    print(order)\n"
    ),
    "shop/routes.py": (
        "from flask import Flask\nfrom shop.orders import Order\n\napp = Flask(__name__)\n\n\n"
        '@app.post("/api/orders/<int:id>")\ndef create_order(id):\n    Order().place()\n'
    ),
    "web/cart.js": (
        "export function checkout(id) {\n"
        '  return fetch(`/api/orders/${id}?fast=1`, { method: "POST" });\n}\n\n'
        'export function formatPrice(cents) {\n  return "$" + (cents / 100).toFixed(2);\n}\n'
    ),
}

HOSTILE = [
    "<script>alert(1)</script><img src=x onerror=alert(1)>",
    '"]; click focus call alert() %% #35; style x fill:#f00;',
    "a]] [[evil|x]] ![[embed]] [x](javascript:alert(1)) #tag ^block",
    "'}) DETACH DELETE n // \\u0027 \\",
    "=cmd|' /C calc'!A0",
    "x\n---\nevil: true\n# heading\r\x00\x1b[31m\u202e\uffff",
    "x\\n---\\nevil: true\\n# heading\\r\\x00\\x1b[31m\\u202e\\uffff",
    "]]>&amp;<!-- graphify:1 --> <% tp.system %> {{x}} {% y %}",
    "$= dv.run() `tick` **bold** __init__ $$x$$ fa:fa-bomb",
    "direction TB",
    "end",
    "CON",
    "nul.txt",
    "Readme",
    "README",
    "caf\u00e9",
    "cafe\u0301",
    "trailing. ",
    "長" * 200,
]


def hostile_graph():
    """Each text is a folder, a file, a type, a signature, a comment, a package and a reason."""
    sketch = Sketch()
    hub = sketch.symbol("hub.py::Hub", members=1)
    for text in HOSTILE:
        path = sketch.file(f"{text.replace('/', '|')}/{text.replace('/', '|')}")
        id = sketch.symbol(f"{path}::Type", members=1)
        sketch.symbols[id] = structs.replace(
            sketch.symbols[id], name=text, qualified_name=text, signature=text, doc=text
        )
        sketch.edge(*((id, hub) if len(sketch.files) % 2 else (hub, id)))
        sketch.external_imports.append(ExternalImport(path, text, 1))
    snapshot = sketch.snapshot()
    analysis = analyse(snapshot)
    named = [symbol for symbol in snapshot.symbols if symbol.doc]
    edges = [SemanticEdge(sketch.symbols[hub], s, "event", s.doc, s.doc) for s in named]
    summaries = {each.id: " ".join(HOSTILE) for each in analysis.subsystems}
    return snapshot, analysis, Findings(summaries, edges)


def graphify(*args, status=0):
    """Run a command in this process, which is much quicker, and return all that it said."""
    result = CliRunner().invoke(cli, [*map(str, args)])
    error = result.exception
    if isinstance(error, GraphifyError):
        said, code = f"{result.output}graphify: {error}\n", error.exit_code
    elif error is None or isinstance(error, SystemExit):
        said, code = result.output, result.exit_code
    else:
        raise error
    assert code == status, said
    return said
