import pytest
from resolver import check

from graphify.extract.file import extract
from graphify.languages.registry import languages

TOOLS = """
        #- tools.tsx
        export function size() { return 1 }
        export function name() { return "" }
        export function Counter(props: { start: number }) { return <p /> }
"""


def test_markup_inside_an_expression_sees_its_variables():
    check(
        TOOLS
        + """
        #- page.astro
        ---
        import * as tools from "./tools"
        import { name, size } from "./tools"
        if (!size()) return Astro.redirect("/")
        // ^ calls tools.tsx:size
        ---
        <ul class:list={[name(), { wide: size() < 2 }]} title=`of ${name()}`>
        <!-- ^ calls tools.tsx:name, tools.tsx:size -->
          {[() => 1].map((size) => {
            const shown = { text: name() }
            // ^ calls tools.tsx:name
            return <li {...shown}>{size()}</li><li>
            <!-- ^ calls nothing -->
              <tools.Counter
              start={1} /></li>
              <!-- ^ writes tools.tsx:Counter.start -->
          })}
          {/* size() */}
          <!-- ^ calls nothing; unresolved nothing -->
          {size() > 1 ? <>{name()}</> : <Astro.self />}
          <!-- ^ calls tools.tsx:size, tools.tsx:name, page.astro -->
        </ul>
        """
    )


def test_a_script_is_a_module_of_its_own():
    check(
        TOOLS
        + """
        #- page.astro
        ---
        import { size } from "./tools"
        ---
        <script src="./tools.tsx"></script>
        <!-- ^ imports tools.tsx -->
        <script>
          import { name as size } from "./tools"
          function open() { size() }
          // ^ defines function open; calls tools.tsx:name
        </script>
        <script type="application/json">size()</script>
        <!-- ^ calls nothing -->
        <style define:vars={{ width: size() }}>p { top: name() }</style>
        <!-- ^ calls tools.tsx:size -->
        """
    )


@pytest.mark.parametrize(
    "source",
    [
        "<!doctype html>\n<p>it's a < b &amp; c<br></p>",
        "---\n---\n<a @click='open()' x-on:b={c} {...d} />",
        "{a && <!-- b --><p>c</p>}",
        "{a && <script>b()</script>}",
        "<pre is:raw>{ not code }</pre>",
        "<Box icon={<p>{a}</p>} size={\n1} />",
    ],
)
def test_valid_markup_has_no_errors(source):
    assert not extract(source.encode() + b"\n", languages()["astro"]).has_errors
