"""Credentials stay on this machine, and the names that tie code together do not go with them."""

import json

import pytest
from support import write_tree

from graphify.deep.credentials import Masker

# Each holds the secret as @@. Tokens are put together here, so that no scanner takes them for real.
NAMED = r'''
url = "postgres://admin:@@@db.internal/prod"
url = "redis://:a/b@@@@cache:6379"
git clone https://@@@example.com/a.git
get("https://example.com/v1?page=2&access_token=@@&x=1")
get("https://example.com/v1?key=@@")
dsn := "root:@@@tcp(db:3306)/shop"
var c = "Server=db;User Id=sa;Password=@@;Encrypt=true";
"Endpoint=sb://a/;SharedAccessKeyName=root;SharedAccessKey=@@"
connect("host=db password=@@ user=me")
password = "@@"
self.db_password: Optional[str] = '@@'
const char *apiKey = "@@";
char passwd[] = "@@";
var clientSecret string = `@@`
static TOKEN: &'static str = "@@";
#define WIFI_PASS "@@"
@secret_key "@@"
{"X-Api-Key": "@@", "a": 1}
body = "{\"password\": \"@@\"}"
:password => '@@',
os.environ["AWS_SECRET_ACCESS_KEY"] = "@@"
x = os.getenv("DB_PASSWORD", "@@")
const x = process.env.API_TOKEN || "@@";
password = os.getenv("PG", "@@")
secret := []byte("@@")
SECRET_KEY_BASE = b"@@"
conn.setPassword("@@");
if (password.equals("@@") || x)
if password == "@@":
get(url, auth=("admin", "@@"))
new NetworkCredential("admin", "@@")
$p = Connect-It -Password '@@'
run("mysql --password @@ shop")
run("curl -u admin:@@ example.com")
headers.set("Authorization", "Bearer @@")
# curl -H 'Authorization: Basic @@'
// password: @@
# export GITHUB_TOKEN=@@
"<password>@@</password>"
token = (\n    "abc"\n    "@@"\n)
token = "abc" +\n    "@@"
secret = """\n@@\n"""
secret = <<~TEXT\n  @@\nTEXT
"-----BEGIN RSA PRIVATE KEY-----\n@@\n-----END RSA PRIVATE KEY-----"
'''.strip().split("\n")
SHAPED = [
    "ghp" + "_" + "a" * 36,
    "AKIA" + "EXAMPLE0EXAMPLE0",
    "sk-" + "ant-api03-" + "x" * 30,
    "sk_" + "live_" + "x" * 24,
    "xoxb" + "-1234567890-abcdef",
    "eyJ" + "hbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.abc",
    "9f86d081884c7d659a2feaa0c55ad015",
    "q7Zr2/Kd9+vXw4LmB8nTe1Ya5uHs0CpJgF3oRi6V",
]
KEPT = """
bus.emit("order.placed", token)
bus.on("password.reset", handler)
token = bus.subscribe("order_placed", handler)
@app.post("/api/v1/auth/token/<int:id>")
token = fetch(`${base}/oauth/token?fast=1`)
TOKEN_URL = "https://example.com:8443/oauth2/token"
get("http://localhost:8080/users/@me")
PASSWORD_RESET_EVENT = "user.password_reset"
RESET_PASSWORD = "auth/reset-password"
TOKEN_EXPIRED = "tokenExpired"
publish(routing_key="order.placed", body=body)
publish(routing_key="s3.object.created")
function auth() { broadcast("signed-in") }
const onToken = () => { broadcast("signed-in") }
cache.set(key="user:profile", value=1)
secret = os.environ["DB_PASSWORD"]
def login(password: str, token=None, max_tokens=2000): ...
login(password=password, token=self.token)
author = "Ada"; bypass = "yes"; keyboard = "qwerty"
clone("ssh://git@example.com/a.git")
def test_utf8_and_base64_decoding_in_v2(): ...
""".strip().split("\n")


@pytest.mark.parametrize("secret", ["hunter2", "swordfish", "S3-kr.it"])
def test_a_value_is_masked_by_its_name_or_place(secret):
    texts = [each.replace("@@", secret, 1).replace("\\n", "\n") for each in NAMED]
    masked = [Masker().mask(text) for text in texts]
    assert [text for text in masked if secret in text] == []
    assert [text.count("\n") for text in masked] == [text.count("\n") for text in texts]


def test_a_token_is_masked_by_its_shape():
    assert {Masker().mask(f'f("{token}", "a.b")') for token in SHAPED} == {'f("…", "a.b")'}


def test_names_and_routes_stay():
    assert [Masker().mask(text) for text in KEPT] == KEPT


def test_nothing_that_is_sent_or_shown_holds_a_credential(mock):
    files = {
        "shop/a.py": 'def start():\n    """Connects to amqp://me:SEKRITdoc@queue."""\n'
        '    password = "SEKRIT-shared1"  # old token: SEKRITold\n    emit("stock.low")\n'
        f'    far = "{"x " * 63}mysql://me:SEKRITcut-at-the-edge-of-the-line@db"\n',
        "shop/b.py": 'def watch():\n    login("SEKRIT-shared1")\n    on("stock.low")\n',
        "shop/c.py": 'def other():\n    login("SEKRIT-shared1")\n',
    }
    write_tree(".", files)
    shown = mock.deepen("--dry-run")
    mock.deepen()
    for text in shown, json.dumps([body for *_, body in mock.requests]):
        assert "SEKRIT" not in text
        assert "stock.low" in text and "amqp://me:" in text and "/api/orders/" in text
