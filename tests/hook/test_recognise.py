"""Commands as agents write them, and the search that the hook takes each for."""

import os
import sqlite3

import pytest

from graphify.hook.edits import edited_folder
from graphify.hook.patterns import names_in
from graphify.hook.recognise import searches_in
from graphify.hook.scope import Scope

ROOT = os.path.abspath("/project")
FILES = {
    "main": "main.py",
    "store": "src/store.py",
    "app": "src/web/app.ts",
    "page": "src/web/[id]/Page.tsx",
    "test": "tests/test_store.py",
    "data": "tests/test_data/make.py",
}
ALL = "main store app page test data"
SRC = "store app page"
PYTHON = "main store test data"


def describe(tool, arguments):
    """Each search as `names @ files`, where a search for files has the name FILES."""
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE files (label, path)")
    db.executemany("INSERT INTO files VALUES (?, ?)", FILES.items())
    told = []
    for search in searches_in(tool, arguments, ROOT):
        scope = Scope(search, ROOT)
        rows = db.execute(f"SELECT label FROM files f WHERE {scope.sql}", scope.values)
        names = ["FILES"] if search.lists_files else search.names
        told.append(" ".join([*names, "@", *(label for (label,) in rows)]))
    db.close()
    return "; ".join(told)


SEARCHES = [
    ("grep -rn save .", f"save @ {ALL}"),
    ("grep -r save", f"save @ {ALL}"),
    ('grep -rn "def save" src/', f"save @ {SRC}"),
    ("grep -n save src/store.py main.py", "save @ main store"),
    ("grep -rn 'save(' --include='*.py' .", f"save @ {PYTHON}"),
    ("grep -rn save --include=*.{ts,tsx} .", "save @ app page"),
    ("grep -rn --include '*.ts' --include '*.tsx' save", "save @ app page"),
    ("grep -rn save . --exclude-dir=tests --exclude=main.py", f"save @ {SRC}"),
    ("grep -rn save --exclude-dir={tests,web}", "save @ main store"),
    (r'grep -rn "save\|load" src', f"save load @ {SRC}"),
    (r'grep -rn "def \(save\|load\)(" src', f"save load @ {SRC}"),
    (r"grep -rnE '\.save\(' .", f"save @ {ALL}"),
    (r"egrep -r 'class\s+(Store|Cart)\b' src", f"Store Cart @ {SRC}"),
    ("fgrep -r 'store.save(' src", f"store.save @ {SRC}"),
    ("grep -rnw -e save -e load src", f"save load @ {SRC}"),
    ("grep -A 5 -B2 -m 1 'class Store' src/store.py", "Store @ store"),
    ("grep -rnA3 save src", f"save @ {SRC}"),
    ("grep -r --color=never --context 2 -- save src", f"save @ {SRC}"),
    ("grep -n save src/*.py", "save @ store"),
    ("grep -n save src/**/*.ts*", "save @ app page"),
    ("grep -n save 'src/web/[id]/Page.tsx'", "save @ page"),
    ("grep save < main.py", "save @ main"),
    ("grep -rn save src 2>/dev/null | head -20", f"save @ {SRC}"),
    ("grep -rn save src 2>&1 | grep -v test | wc -l", f"save @ {SRC}"),
    ("grep -rl save src > /tmp/list", f"save @ {SRC}"),
    ("grep -rn \\\n  save \\\n  src", f"save @ {SRC}"),
    ("grep -rn 'could not save the file' .", f"@ {ALL}"),
    ("grep -rv save src", f"@ {SRC}"),
    ("grep -rf patterns.txt src", f"@ {SRC}"),
    ("grep -rn save /var/log", "save @"),
    ("grep -rn save ..", f"save @ {ALL}"),
    ('grep -rn save "$PWD/src"', f"save @ {SRC}"),
    ('grep -rn "$name" src', f"@ {SRC}"),
    ("/usr/bin/grep -R save /project/tests", "save @ test data"),
    ("LC_ALL=C grep -r save src", f"save @ {SRC}"),
    ("timeout 10 nice -n 5 grep -r save src", f"save @ {SRC}"),
    ("cd src && grep -rn save .", f"save @ {SRC}"),
    ("cd src; cd web && grep -r save ../store.py", "save @ store"),
    ("(cd src && grep -r save .) && grep -r load .", f"save @ {SRC}; load @ {ALL}"),
    ("grep -r save src || grep -r load tests", f"save @ {SRC}; load @ test data"),
    ("echo start\ngrep -r save src # and load\necho done", f"save @ {SRC}"),
    ("if grep -rq save src; then echo yes; fi", f"save @ {SRC}"),
    ("for f in $(grep -rl save src); do wc -l $f; done", f"save @ {SRC}"),
    ('echo "found: `grep -rc save src`"', f"save @ {SRC}"),
    ("bash -c 'cd tests && grep -r save .'", "save @ test data"),
    ("cat <<EOF > x\ngrep -r load .\nEOF\ngrep -r save src", f"save @ {SRC}"),
    ("rg save", f"save @ {ALL}"),
    ("rg -n 'fn save|fn load' src", f"save load @ {SRC}"),
    ("rg -t py -w save", f"save @ {PYTHON}"),
    ("rg --type=ts 'function save'", "save @ app page"),
    ("rg -Tpy save", "save @ app page"),
    ("rg save -g '*.py' -g '!tests/**'", "save @ main store"),
    ("rg save --glob '!**/web/**' src", "save @ store"),
    ("rg -C 3 -F 'Store::save(' src", f"Store.save @ {SRC}"),
    ("rg --max-depth 1 save", "save @ main"),
    ("rg -l save | xargs wc -l", f"save @ {ALL}"),
    ("git grep -n save", f"save @ {ALL}"),
    ("git --no-pager grep -nw save -- '*.py'", f"save @ {PYTHON}"),
    ("git grep save HEAD~2 -- src", f"save @ {SRC}"),
    ("git grep -e save -- . ':!tests'", f"save @ main {SRC}"),
    ("git -C src grep -E 'save|load'", f"save load @ {SRC}"),
    ("ag save src", f"save @ {SRC}"),
    ("ag --python 'def save'", f"save @ {PYTHON}"),
    (r"ag -G '\.ts$' save", "save @ app"),
    ("find . -name '*.py' | xargs grep -n save", f"save @ {PYTHON}"),
    ("find src -type f -print0 | xargs -0 -n 50 grep save", f"save @ {SRC}"),
    (r"find tests -name '*.py' -exec grep -Hn save {} \;", "save @ test data"),
    ("git ls-files src | xargs -I {} grep save {}", f"save @ {SRC}"),
    ("fd -e ts -x rg save", "save @ app"),
    ("find . -name '*.py'", f"FILES @ {PYTHON}"),
    ("find . -type f -name 'test_*.py'", "FILES @ test"),
    ("find src -iname 'page*' | head", "FILES @ page"),
    (r"find . \( -name '*.ts' -o -name '*.tsx' \)", "FILES @ app page"),
    ("find . -name '*.py' -not -path './tests/*'", "FILES @ main store"),
    ("find . -type f ! -path '*/web/*'", f"FILES @ {PYTHON}"),
    ("find . -path '*store*'", "FILES @ store test"),
    ("find . -path ./src -prune -o -name '*.py' -print", "FILES @ main test data"),
    ("find . -maxdepth 2 -name '*.py'", "FILES @ main store test"),
    ("find . -type f | grep store", "FILES @ store test"),
    ("find . -name '*.py' | grep -v tests", "FILES @ main store"),
    ("find . -type d -name web", "FILES @"),
    ("find . -mtime -1", "FILES @"),
    ("fd store", "FILES @ store test"),
    ("fd -e py . tests", "FILES @ test data"),
    ("fdfind --glob '*.ts*' src", "FILES @ app page"),
    ("rg --files src -g '*.py'", "FILES @ store"),
    (r"rg --files | rg 'app\.ts$'", "FILES @ app"),
    ("git ls-files '*.tsx'", "FILES @ page"),
]

NOT_SEARCHES = [
    "ls -la",
    "pytest -q 2>&1 | grep save",
    "git log --oneline | grep -i save",
    "cat src/store.py | grep save",
    "ps aux | rg python",
    "pip list |\n  grep save",
    'grep save <<< "$text"',
    "grep save <(git diff)",
    "git log --grep save",
    "git commit -m 'grep -r save .'",
    "echo grep -r save .",
    "# grep -r save .",
    "python - <<'EOF'\ngrep -r save .\nEOF",
    "git commit -m \"$(cat <<'EOF'\nDon't\nfind save\nEOF\n)\"",
    "command -v rg",
    "rg --version",
    "graphify find save",
    "find . -name '*.pyc' -delete",
    'cd "$somewhere" && grep -r save .',
    'grep -r save "$folder"',
    "grep",
    "",
]


@pytest.mark.parametrize(("command", "expected"), SEARCHES)
def test_search(command, expected):
    assert describe("Bash", {"command": command}) == expected


@pytest.mark.parametrize("command", NOT_SEARCHES)
def test_no_search(command):
    assert describe("Bash", {"command": command}) == ""


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("Grep", {"pattern": "save|load", "path": "src"}, f"save load @ {SRC}"),
        ("Grep", {"pattern": "save", "glob": "*.{ts,tsx}"}, "save @ app page"),
        ("Grep", {"pattern": "save", "glob": "tests/**/*.py"}, "save @ test data"),
        ("Grep", {"pattern": "save", "type": "py"}, f"save @ {PYTHON}"),
        ("Glob", {"pattern": "**/test_*.py"}, "FILES @ test"),
        ("Glob", {"pattern": "src/*"}, f"FILES @ {SRC}"),
        ("Glob", {"pattern": "*.ts", "path": "src"}, "FILES @ app"),
        ("Glob", {"pattern": "/project/src/**/*.{py,ts}"}, "FILES @ store app"),
        ("Read", {"pattern": "save"}, ""),
    ],
)
def test_search_tool(tool, arguments, expected):
    assert describe(tool, arguments) == expected


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        (r"^\s*async def save\b", "save"),
        (r"class\s+Store\(Base\)", "Store"),
        (r"(?i)\bsave\b", "save"),
        (r"(?:get|set)_user", "get_user set_user"),
        (r"(?<!def )save\(", "save"),
        (r"def _?save", "_save save"),
        (r"[Ss]tore", "Store store"),
        (r"save[[:space:]]*\(", "save"),
        (r"[^a-z_]save[(]", "save"),
        (r"save()", "save"),
        (r"self\.store\.save", "store.save"),
        (r"\$this->save\(", "save"),
        (r"func \(s \*Store\) Save\(", "Save"),
        (r"public static void save", "save"),
        (r"from shop\.store import Store", "Store"),
        (r"import .*Store", "Store"),
        (r"new Store", "Store"),
        (r"fn new\(", "new"),
        (r"<Button", "Button"),
        (r"function Get-Item", "Get-Item"),
        (r"--dry-run", ""),
        (r"save\s*=", "save"),
        (r"save_order.*retry", "save_order"),
        (r"def get_\w+", ""),
        (r"save[A-Z]", ""),
        (r"import", ""),
        (r"no such file", ""),
        (r"failed to import module", ""),
        (r"\d{3}-\d{4}", ""),
    ],
)
def test_names_in_a_pattern(pattern, names):
    assert names_in(pattern, "extended") == names.split()


@pytest.mark.parametrize(
    ("command", "writes"),
    [
        ("sed -i s/a/b/ main.py", True),
        ("cat > new.py <<EOF\npass\nEOF", True),
        ("git checkout other", True),
        ("python rewrite.py", True),
        ("grep -rl a . | xargs perl -pi -e s/a/b/", True),
        ("find . -name '*.orig' -exec rm {} +", True),
        ("sed -n 1,20p main.py", False),
        ("git status && git diff | head", False),
        ("cd src && grep -rn save . 2>/dev/null", False),
    ],
)
def test_commands_that_may_edit(command, writes):
    assert bool(edited_folder("Bash", {"command": command}, ROOT)) == writes
