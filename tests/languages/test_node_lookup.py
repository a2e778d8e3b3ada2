"""Which file a JavaScript or TypeScript import means to Node, the package manager and tsc."""

import json

import pytest
from resolver import check, resolve

from graphify.languages import globs
from graphify.languages.javascript.semver import satisfies
from graphify.languages.manifests import kept_text


def imported(files, importer, statement):
    """The files that a statement imports. A dict is a JSON file, and "" a source file."""
    texts = {p: json.dumps(t) if isinstance(t, dict) else t for p, t in files.items()}
    statement = statement if "'" in statement else f"import '{statement}'"
    edges = resolve(texts | {importer: statement})[importer].edges
    return sorted(edge.target for edge in edges if edge.relation == "imports")


def aliasing(folder, options=(), **settings):
    return {"compilerOptions": {"paths": {"x/*": [f"{folder}/*"]}, **dict(options)}, **settings}


TARGETS = {"a/m.ts": "", "b/m.ts": ""}


@pytest.mark.parametrize(
    ("configs", "importer", "expected"),
    [
        # One that leaves the file out gives way to one above, beside or referred to.
        ({"p/tsconfig.json": aliasing("../a", include=["src"])}, "p/src/u.ts", "a/m.ts"),
        ({"p/tsconfig.json": aliasing("../a", include=["src"])}, "p/tools/u.ts", "b/m.ts"),
        ({"p/tsconfig.json": aliasing("../a", exclude=["**/*.spec.ts"])}, "p/u.spec.ts", "b/m.ts"),
        ({"p/tsconfig.json": aliasing("../a", files=["u.ts"], exclude=["."])}, "p/u.ts", "a/m.ts"),
        ({"p/tsconfig.json": aliasing("../a", include=["*.ts"])}, "p/deep/u.ts", "b/m.ts"),
        (
            {"p/tsconfig.json": aliasing("../b"), "p/jsconfig.json": aliasing("../a")},
            "p/u.js",
            "a/m.ts",
        ),
        (
            {
                "p/tsconfig.json": aliasing("../b", include=["src"]),
                "p/tsconfig.test.json": aliasing("../a", include=["test/**/*"]),
            },
            "p/test/u.ts",
            "a/m.ts",
        ),
        (
            {
                "p/tsconfig.json": {"files": [], "references": [{"path": "./more"}]},
                "p/more/tsconfig.json": {
                    "files": [],
                    "references": [{"path": "web.json"}, {"path": ".."}],
                },
                "p/more/web.json": aliasing("../../a", include=["../src"]),
            },
            "p/src/u.ts",
            "a/m.ts",
        ),
        # The last of several bases wins, and `include` starts at the file that has it.
        (
            {
                "p/tsconfig.json": {"extends": ["../one", "../two.json", "./tsconfig.json"]},
                "one.json": aliasing("b"),
                "two.json": aliasing("a", include=["p/src"]),
            },
            "p/src/u.ts",
            "a/m.ts",
        ),
        (
            {
                "p/tsconfig.json": {"extends": "@o/config/web"},
                "c/package.json": {"name": "@o/config", "exports": {"./web": "./any.json"}},
                "c/any.json": aliasing("${configDir}/../a", include=["${configDir}/src"]),
            },
            "p/src/u.ts",
            "a/m.ts",
        ),
    ],
)
def test_the_tsconfig_that_includes_a_file_decides(configs, importer, expected):
    assert imported(TARGETS | {"tsconfig.json": aliasing("b")} | configs, importer, "x/m") == [
        expected
    ]


def test_a_file_in_no_project_has_the_nearest_aliases_unless_they_are_in_doubt():
    files = TARGETS | {"tsconfig.json": aliasing("a", include=["a"])}
    assert imported(files, "test/u.ts", "x/m") == ["a/m.ts"]
    assert (
        imported(files | {"package.json": {"dependencies": {"x": "1"}}}, "test/u.ts", "x/m") == []
    )
    solution = {
        "tsconfig.json": {"files": [], "references": [{"path": "a.json"}, {"path": "b.json"}]},
        **{f"{each}.json": aliasing(each, include=[each]) for each in "ab"},
    }
    assert imported(TARGETS | solution, "test/u.ts", "x/m") == []


@pytest.mark.parametrize(
    ("specifier", "names", "expected"),
    [
        ("./m.cjs", "m.ts m.mts m.cts", ["m.cts"]),
        ("./m.js", "m.mts m.tsx m.js", ["m.tsx"]),
        ("./m.mjs", "m.ts m.d.mts m.mjs", ["m.mjs"]),
        ("./m.mjs", "m.ts m.d.mts", ["m.d.mts"]),
        ("./m.mjs", "m.ts m.js", []),
        ("./m", "m.ios.ts m.android.ts", []),
    ],
)
def test_an_extension_stands_for_its_own_source(specifier, names, expected):
    assert imported(dict.fromkeys(names.split(), ""), "u.ts", specifier) == expected


def test_root_dirs_and_module_suffixes():
    options = {"rootDirs": ["src", "made"], "moduleSuffixes": [".ios", ""]}
    files = dict.fromkeys(["made/m.ts", "made/m.ios.ts", "made/m.android.ts"], "")
    files["tsconfig.json"] = {"compilerOptions": options}
    assert imported(files, "src/u.ts", "./m") == ["made/m.ios.ts"]


def test_every_platform_has_its_file():
    check("""
        #- package.json
        {"dependencies": {"expo": "50"}}
        #- buzz/index.native.ts
        export const strength = 1
        export function buzz() {}
        #- buzz/index.ts
        export const strength = 0
        export function buzz() {}
        #- barrel.ts
        export * from './buzz'
        #- app.ts
        import { strength } from './buzz'
        // ^ imports buzz/index.native.ts, buzz/index.ts
        import { buzz } from './barrel'
        buzz()
        // ^ calls buzz/index.native.ts:buzz, buzz/index.ts:buzz
    """)


@pytest.mark.parametrize(
    ("config", "main", "expected"),
    [
        ({"compilerOptions": {"outDir": "js"}, "include": ["code"]}, "js/m.js", "code/m.ts"),
        ({"compilerOptions": {"outDir": "js"}}, "js/code/m.js", "code/m.ts"),
        ({"compilerOptions": {"outDir": "dist/a", "rootDir": "code"}}, "dist/a/m.js", "code/m.ts"),
        ({}, "dist/m.mjs", "src/m.ts"),
    ],
)
def test_a_built_file_leads_to_its_source(config, main, expected):
    files = {"p/package.json": {"name": "p", "main": main}, "p/tsconfig.build.json": config}
    files |= {"p/code/m.ts": "", "p/src/m.ts": ""}
    assert imported(files, "u.ts", "p") == [f"p/{expected}"]


NPM = {"package.json": {"workspaces": ["packages/*"]}}
PNPM = {"pnpm-workspace.yaml": "packages:\n  - 'packages/**'\n"}
MEMBER, STRANGER = ["packages/lib/index.js"], ["old/lib/index.js"]


@pytest.mark.parametrize(
    ("root", "wanted", "expected"),
    [
        (NPM, None, MEMBER),
        (NPM, "^1.1", MEMBER),
        (NPM, "^2", []),
        (NPM, "npm:other@1", []),
        (NPM, "npm:lib", MEMBER),
        (NPM, "github:o/lib", []),
        (NPM, "file:../../old/lib", STRANGER),
        (NPM, "link:../../old/lib", STRANGER),
        (NPM, "file:lib.tgz", []),
        ({"package.json": {"workspaces": {"packages": ["{packages,apps}/*/"]}}}, "*", MEMBER),
        ({"package.json": {"workspaces": ["packages/*", "!packages/lib"]}}, None, []),
        ({"package.json": {"workspaces": ["packages/lib"]}}, "^1", []),
        ({"lerna.json": {"version": "1"}}, "1.2.0", MEMBER),
        ({}, "^1", []),
        (PNPM, "workspace:^", MEMBER),
        (PNPM, "workspace:../../old/lib", STRANGER),
        (PNPM, "^1", []),
        (PNPM | {".npmrc": "link-workspace-packages = true"}, "^1", MEMBER),
        (
            {"pnpm-workspace.yaml": "packages: ['packages/*']\nlinkWorkspacePackages: deep"},
            "^1",
            MEMBER,
        ),
        (PNPM | {"package.json": {"packageManager": "pnpm@8.1.0"}}, "^1", MEMBER),
        (PNPM | {"package.json": {"pnpm": {"overrides": {"lib": "workspace:*"}}}}, "^9", MEMBER),
        ({"pnpm-workspace.yaml": "packages: ['!old/**', '*/*']"}, "workspace:*", MEMBER),
        ({"pnpm-workspace.yaml": "packages: ['packages/*']\ncatalog: {lib: ^1}"}, "catalog:", []),
    ],
)
def test_a_name_means_what_would_be_installed(root, wanted, expected):
    files = root | {"packages/app/package.json": {"dependencies": {"lib": wanted}}}
    for folder in "packages/lib", "old/lib":
        files[f"{folder}/package.json"] = {"name": "lib", "version": "1.2.0"}
        files[f"{folder}/index.js"] = ""
    assert imported(files, "packages/app/u.js", "lib") == expected


def test_a_workspace_alias_and_a_package_named_after_its_dependency():
    files = PNPM | {"packages/lib/package.json": {"name": "@o/lib"}, "packages/lib/index.js": ""}
    needs = {"short": "workspace:@o/lib@*", "redis": "^4"}
    files |= {"packages/redis/package.json": {"name": "redis", "dependencies": needs}}
    files |= {"packages/redis/index.js": ""}
    assert imported(files, "packages/redis/u.js", "short") == MEMBER
    assert imported(files, "packages/redis/u.js", "redis") == []


@pytest.mark.parametrize(
    ("exports", "statement", "expected"),
    [
        ({"import": "./a.js", "require": "./b.js"}, "require('p')", ["p/b.js"]),
        ({"require": "./b.js", "import": "./a.js"}, "import('p')", ["p/a.js"]),
        ({"default": "./a.js", "import": "./b.js"}, "p", ["p/a.js"]),
        (
            {"browser": "./a.js", "node": {"require": "./a.js"}, "default": "./b.js"},
            "p",
            ["p/b.js"],
        ),
        ({"development": "./a.js", "default": "./b.js"}, "p", ["p/b.js"]),
        ({"@o/source": "./a.js", "default": "./dist/unbuilt.js"}, "p", ["p/a.js"]),
        ({"browser": "./a.js", "default": "./dist/unbuilt.js"}, "p", []),
        ({"./*": "./*.js", "./a": None}, "p/a", []),
        ({".": "./a.js"}, "p/b.js", []),
        ({"./*.js": "./a.js", "./x/*": "./b.js"}, "p/x/y.js", ["p/b.js"]),
    ],
)
def test_exports(exports, statement, expected):
    files = {"p/package.json": {"name": "p", "exports": exports}, "p/a.js": "", "p/b.js": ""}
    assert imported(files, "u.js", statement) == expected


@pytest.mark.parametrize(
    ("options", "kind", "expected"),
    [
        ({"moduleResolution": "bundler"}, "", "p/import.ts"),
        ({"moduleResolution": "bundler", "customConditions": ["own"]}, "", "p/own.ts"),
        ({"module": "NodeNext"}, "module", "p/node.ts"),
        ({"module": "NodeNext"}, "", "p/require.ts"),
    ],
)
def test_tsconfig_chooses_the_conditions(options, kind, expected):
    exports = {each: f"./{each}.js" for each in ("own", "require", "node", "import")}
    files = {f"p/{each}.ts": "" for each in exports} | {"p/types.d.ts": ""}
    files["p/package.json"] = {"name": "p", "exports": {"types": "./types.d.ts"} | exports}
    files |= {"tsconfig.json": {"compilerOptions": options}, "package.json": {"type": kind}}
    assert imported(files, "u.ts", "p") == [expected]


def test_imports_may_name_a_package():
    own = {"imports": {"#log": {"node": "far", "default": "./far.js"}, "#near": "p"}}
    files = {"package.json": own, "far.js": "", "p/package.json": {"name": "p"}, "p/index.js": ""}
    assert imported(files, "u.js", "#log") == []
    assert imported(files, "u.js", "#near") == ["p/index.js"]


def test_dynamic_imports_and_workers():
    check("""
        #- zip.ts
        export function pack() {}
        export class Box { open() {} }
        #- app.ts
        import(/* webpackChunkName: "zip" */ `./zip`).then(({ pack }) => pack())
        // ^ imports zip.ts; calls zip.ts:pack
        async function all(name: string, zip: typeof import('./zip'), box: import('./zip').Box) {
          const [first] = await Promise.all([import('./zip')]); first.pack()
          // ^ calls zip.ts:pack
          zip.pack(); box.open()
          // ^ calls zip.ts:pack, zip.ts:Box.open
          import(`./zip${name}`); new Worker(new URL('./zip.ts', name))
          // ^ imports nothing
          const dir = new URL('./zip', import.meta.url), top = new URL('/zip.ts', import.meta.url)
          // ^ imports nothing
          new SharedWorker(new URL('zip.ts', import.meta.url))
          // ^ imports zip.ts
          const script = new URL('./zip.js', import.meta.url)
          // ^ imports zip.ts
        }
    """)


def test_the_scripts_of_a_page_share_their_globals():
    check("""
        #- templates/shop.html
        <script defer src="{% static 'js/cart.js' %}?v=2"></script>
        <!-- <script src="/js/old.js"></script> -->
        <script type=module src="../static/js/own.js"></script>
        <SCRIPT src=/js/shop.js></SCRIPT>
        <script src="https://example.org/js/old.js"></script>
        #- templates/admin.html
        <script src="/js/old.js"></script><script src="/js/admin.js"></script>
        #- static/js/cart.js
        function total() {}
        class Cart { add() {} }
        var cart = new Cart();
        (function () { function hidden() {} window.toast = function () {} })()
        #- static/js/own.js
        function inside() { total() }
        // ^ calls static/js/cart.js:total
        #- static/js/old.js
        function total() {}
        window.toast = function () {}
        #- static/js/admin.js
        total()
        // ^ calls static/js/old.js:total
        #- static/js/shop.js
        window.total(); cart.add()
        // ^ calls static/js/cart.js:total, static/js/cart.js:Cart.add
        toast(); window.toast()
        // ^ calls static/js/cart.js:toast
        inside(); hidden()
        // ^ calls nothing
        #- static/js/unused.js
        total()
        // ^ calls nothing
    """)


def test_the_index_keeps_only_what_lookup_reads():
    assert kept_text("locales/en.json", '{"hello": "Hello"}') is None
    assert kept_text("a.html", "<p>Hello</p><script src=a.js></script>") is None
    assert "secret" not in kept_text(
        ".npmrc", "//r/:_authToken=secret\nlink-workspace-packages=true"
    )


@pytest.mark.parametrize(
    ("wanted", "inside", "outside"),
    [
        ("^1.2.3", "1.9.0", "2.0.0"),
        ("^0.2", "0.2.9", "0.3.0"),
        ("~1.2.3", "1.2.4", "1.2.2"),
        ("1.x || >= 3", "3.0.0", "2.5.0"),
        (">1 <=2.1", "2.1.7", "1.9.0"),
        ("1.0 - 2", "2.9.0", "3.0.0"),
        ("1.0.0-rc.1", "1.0.0-rc.1", "1.0.1"),
    ],
)
def test_version_ranges(wanted, inside, outside):
    assert satisfies(inside, wanted)
    assert not satisfies(outside, wanted)


def test_no_glob_takes_exponential_time():
    assert not globs.matches("**/" * 100 + "*a" * 100 + "{b,c}" * 50, "a/" * 100 + "a" * 200)
