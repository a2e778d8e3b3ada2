"""One small shop, built once, that most tests of questions ask about."""

import pytest
from support import write_tree

import graphify

SHOP = {
    "shop/__init__.py": "from shop.orders import place_order\n",
    "shop/stores.py": '''\
class Store:
    """Keeps things."""

    def __init__(self, url):
        self.url = url

    def save(self, item):
        """Write one item."""

    def close(self): ...


class DiskStore(Store):
    def save(self, item):
        write_block(item)
        super().save(item)


class MemoryStore(Store):
    def save(self, item):
        super().save(item)


def write_block(item): ...


def save(item): ...
''',
    "shop/orders.py": '''\
from shop.stores import DiskStore, Store


def place_order(store: Store, item):
    """Record a customer's purchase."""
    store.save(item)
    store.save(item)


def archive(item):
    disk = DiskStore("/var")
    disk.save(item)


def checkout(item):
    place_order(Store("mem"), item)


def guess(thing):
    thing.save(1)
    thing.refund()


def refund(): ...


def on_exit(): ...


def register(hooks):
    hooks.append(on_exit)
''',
    "shop/accounts.py": '''\
from shop.mail import deliver


class PasswordResetForm:
    """Lets a customer choose a new secret."""

    def submit(self):
        deliver(make_reset_token())


def make_reset_token():
    """A token that allows one password change."""


def parseHTTPDate(text): ...


def countdown(n):
    countdown(n - 1)
''',
    "shop/mail.py": "def deliver(message): ...\n",
    "shop/variants.py": """\
import sys

if sys.platform == "win32":
    def home(): ...
else:
    def home(): ...


def settings():
    return home()
""",
    "tests/test_orders.py": """\
from shop.orders import checkout, place_order


def test_checkout():
    checkout(1)


def test_place_order():
    place_order(None, 1)
""",
}


@pytest.fixture(scope="session")
def shop_root(tmp_path_factory):
    root = write_tree(tmp_path_factory.mktemp("shop"), SHOP)
    graphify.build(root, jobs=1)
    return root


@pytest.fixture(scope="session")
def shop(shop_root):
    return graphify.open(shop_root, update=False)


@pytest.fixture
def own_shop(tmp_path):
    """A copy that a test may change."""
    root = write_tree(tmp_path / "shop", SHOP)
    graphify.build(root, jobs=1)
    return root
