"""Wrapped functions in JavaScript, TypeScript, components and Python."""

from resolver import check, resolve

GUARD = """
        #- guard.js
        export const guarded = run => async (...args) => { try { await run(...args) } catch {} }
        export function logged(run) {
          function inner() { return run.apply(this, arguments) }
          return inner
        }
        export const withRole = role => run => request => request.is(role) && run(request)
        export function subscribe(listener) { all.add(listener); return () => all.delete(listener) }
        export function build(make) { return make() }
        export function persist() {}
"""


def test_a_function_in_the_projects_wrapper_has_its_own_calls_and_callers():
    check(f"""{GUARD}
        #- handlers.js
        import {{ guarded, logged, withRole, persist }} from './guard'
        export const rename = guarded(async name => persist(name))
        // ^ defines function rename; calls guard.js:guarded, guard.js:persist
        export const nested = guarded(logged(() => persist()))
        // ^ defines function nested
        export const curried = withRole('admin')(request => persist())
        // ^ defines function curried
        #- decoy.js
        export function rename() {{}}
        #- main.js
        import {{ rename, nested as inner, curried }} from './handlers'
        rename()
        // ^ calls handlers.js:rename; reads nothing; references nothing; confidence EXTRACTED
        inner.call(null)
        // ^ calls handlers.js:nested; reads nothing
        route(curried)
        // ^ references handlers.js:curried; reads nothing; calls nothing
    """)


def test_a_wrappers_named_inner_function_does_not_hide_the_wrapped_one():
    check(f"""{GUARD}
        #- main.js
        import {{ logged, persist }} from './guard'
        const inline = logged(() => persist())
        const named = logged(persist)
        // ^ defines constant named
        function main() {{
          inline()
          // ^ calls main.js:inline; may call nothing
          named()
          // ^ calls guard.js:persist, guard.js:logged.inner; flow guard.js:logged.inner
          // ^ may call nothing; reads main.js:named; confidence INFERRED
          const local = logged(named)
          local()
          // ^ calls guard.js:persist, guard.js:logged.inner
        }}
    """)


def test_not_every_function_that_returns_one_is_a_wrapper():
    check(f"""{GUARD}
        #- main.js
        import {{ subscribe, build, persist }} from './guard'
        import {{ watch, connect }} from 'library'
        function make(options) {{ return options.handler }}
        function pick(state) {{ return state.players }}
        const own = choose => Page => props => Page(choose(props))
        const stop = subscribe(() => persist())
        // ^ defines constant stop
        const unwatch = watch(make), off = subscribe(make), made = build(make)
        const enhance = connect(pick), enhanceOwn = own(pick)
        function main() {{
          stop(); unwatch(); off(); made(1)
          // ^ calls nothing
          enhance(make); enhance(Unknown); enhanceOwn(props.page); connect(pick)(1)
          // ^ calls nothing
          enhance(watch(make))
          // ^ calls nothing
        }}
    """)


def test_a_librarys_wrapper_makes_a_function_if_the_name_is_called():
    check("""
        #- slice.ts
        import { createAsyncThunk, createSelector } from '@reduxjs/toolkit'
        import { traced, retried } from 'library'
        function request() {}
        export const load = createAsyncThunk('tides/load', async () => request())
        // ^ defines function load
        export const all = createAsyncThunk('tides/all', async () => ({ all: request() }))
        // ^ defines function all
        export const unused = createAsyncThunk('tides/unused', async () => request())
        // ^ defines constant unused
        const own = traced(retried((port: string) => request()))
        // ^ defines function own
        const main = traced(() => own('north'))
        // ^ defines function main; calls slice.ts:own
        export default main
        #- index.ts
        export * from './slice'
        #- decoy.ts
        export function unused() {}
        #- page.ts
        import { load as fetch } from './index'
        import * as slice from './slice'
        import main from './slice'
        import { unused } from './decoy'
        fetch(); slice.all(); main(); unused()
        // ^ calls slice.ts:load, slice.ts:all, slice.ts:main, decoy.ts:unused; reads nothing
        on(fetch.fulfilled)
        // ^ references slice.ts:load; calls nothing
    """)


def test_what_is_no_function_stays_data():
    check("""
        #- data.ts
        import http from 'http'
        import { computed } from 'vue'
        import { useMemo } from 'react'
        import { create } from 'zustand'
        import { find } from 'lodash'
        export class Store { save() {} }
        export const total = items.reduce((a, b) => a + b)
        // ^ defines constant total
        export const pipeline = steps.reduce((a, b) => x => b(a(x)))
        // ^ defines constant pipeline
        export const found = find(handlers, each => each.fits)
        // ^ defines constant found
        export const stores = [1].map(x => new Store())
        // ^ defines constant stores
        export const store = create(set => ({ size: 1 }))
        // ^ defines constant store
        export const useCount = create(() => initial)
        // ^ defines constant useCount
        export const size = computed(() => 1)
        // ^ defines constant size
        export const kept = useMemo(() => new Store())
        // ^ defines constant kept
        export const timer = setTimeout(() => 1)
        // ^ defines constant timer
        export const server = http.createServer((request, response) => 1)
        // ^ defines constant server
        #- main.ts
        import { pipeline, found, stores, store, useCount, size, kept, timer } from './data'
        pipeline(1); found(1)
        // ^ calls nothing; reads data.ts:pipeline, data.ts:found
        store(); useCount(); size()
        // ^ calls nothing; reads data.ts:store, data.ts:useCount, data.ts:size
        stores[0].save()
        // ^ calls data.ts:Store.save; reads data.ts:stores
        kept.save(); clearTimeout(timer)
        // ^ calls data.ts:Store.save; reads data.ts:kept, data.ts:timer
    """)


def test_a_wrapped_function_keeps_its_types():
    check("""
        #- a.tsx
        import { observer } from 'mobx-react'
        class Store { save() {} }
        interface Props { size: number }
        function traced<T>(run: T): T { return hidden(run) }
        const open = traced(() => new Store())
        // ^ defines function open
        const Card: FC<Props> = observer(props => <div />)
        // ^ defines function Card
        const cast = traced(() => 1) as Handler
        // ^ defines function cast
        open().save()
        // ^ calls a.tsx:open, a.tsx:Store.save
        const page = <Card size={1} />
        // ^ calls a.tsx:Card; writes a.tsx:Props.size
    """)


def test_data_with_several_values_is_no_wrapped_function():
    check(f"""{GUARD}
        #- main.js
        import {{ guarded, persist }} from './guard'
        let run = guarded(() => 1), named = guarded(persist)
        // ^ defines variable run, variable named
        const [first] = guarded(persist)
        function reset(other) {{ run = other; named = other }}
        function main() {{ run(); named(); first() }}
        // ^ calls nothing
    """)


def test_exports_fields_and_keys_may_be_wrapped_functions():
    check("""
        #- a.js
        const { debounce, once } = require('lodash')
        function persist() {}
        exports.flush = once(function () { persist() })
        // ^ defines function flush
        class Editor {
          save = debounce(() => persist(), 100)
          // ^ defines method Editor.save
          constructor() { this.later = debounce(this.close.bind(this)) }
          close() { this.save() }
          // ^ calls a.js:Editor.save; reads nothing
          leave() { this.later() }
          // ^ calls a.js:Editor.close
        }
        function Pool() {}
        Pool.prototype.drain = once(function () { persist() })
        // ^ defines method Pool.drain
        const api = { send: debounce(() => persist()), size: sizes.map(x => persist()) }
        // ^ defines constant api, method api.send, field api.size
        function close(editor) { editor.save() }
        // ^ calls nothing; unresolved save
        function main() { api.send(); new Pool().drain() }
        // ^ calls a.js:api.send, a.js:Pool, a.js:Pool.drain
        #- whole.js
        function start(port) {}
        module.exports = require('library').traced(start)
        #- b.js
        const { flush } = require('./a'), begin = require('./whole')
        flush(); begin(80)
        // ^ calls a.js:flush, whole.js:start
    """)


def test_the_code_of_a_key_is_its_own_only_if_it_is_a_function():
    text = """
        import { debounce } from 'lodash'
        function persist() {}
        function count() {}
        function Pool() {}
        const api = { inner: { send: debounce(() => persist()), size: sizes.map(x => count()) } }
        Pool.prototype.drain = debounce(() => persist())
        Pool.sizes = sizes.map(x => count())
    """
    edges = resolve({"a.js": text})["a.js"].edges
    assert {(e.source, e.target) for e in edges if e.relation == "calls"} == {
        ("a.js:api.inner.send", "a.js:persist"),
        ("a.js:api", "a.js:count"),
        ("a.js:Pool.drain", "a.js:persist"),
        ("a.js", "a.js:count"),
    }


def test_a_tag_leads_through_wrappers_to_its_component():
    check("""
        #- roster.jsx
        import { connect } from 'react-redux'
        export function Roster() { return <ol /> }
        function pickPlayers(state) { return state.players }
        export default connect(pickPlayers)(Roster)
        export const Lost = connect(pickPlayers)(Missing)
        #- parts.jsx
        import { memo } from 'react'
        import styled from 'styled-components'
        import { observer, compose, withFallback, withBoundary, Table } from 'library'
        import Connected, { Roster } from './roster'
        function Spinner() {}
        class Legacy extends Component { render() {} }
        export const Score = observer(() => <output>1</output>)
        // ^ defines function Score
        const Alias = Connected
        export const Red = styled(Alias).attrs(props => ({ size: 1 }))`color: red`
        export const Blue = styled(Score)(props => css`color: blue`)
        export const Old = compose(observer, memo)(Legacy)
        export const Kept = memo(Roster)
        export const Safe = withBoundary(Roster, error => report(error))
        export const Slow = withFallback(Spinner)(Table)
        export const Rows = rows.map(row => <li />)
        // ^ defines constant Rows
        #- page.jsx
        import Players, { Lost } from './roster'
        import { Red, Blue, Old, Kept, Safe, Slow } from './parts'
        const a = <Players />
        // ^ calls roster.jsx:Roster
        const b = <Red />
        // ^ calls roster.jsx:Roster; reads parts.jsx:Red
        const c = <Blue />
        // ^ calls parts.jsx:Score
        const d = <Old />
        // ^ calls parts.jsx:Legacy
        const e = <Kept />
        // ^ calls roster.jsx:Roster; may call nothing
        const f = <Safe />
        // ^ calls roster.jsx:Roster
        const g = <><Lost /><Slow /></>
        // ^ calls nothing; may call nothing
    """)


def test_a_tag_leads_to_the_component_that_is_loaded_lazily():
    check("""
        #- atlas.tsx
        export default function AtlasScreen() {}
        #- legend.tsx
        import { connect, observer } from 'library'
        export function Legend() {}
        export function Atlas() {}  // decoy
        export const Scale = observer(() => <hr />)
        export default connect(null)(Legend)
        #- shell.tsx
        import { lazy } from 'react'
        import dynamic from 'next/dynamic'
        import { once } from 'lodash'
        const Atlas = lazy(() => import('./atlas'))
        // ^ defines constant Atlas
        const Key = lazy(() => import('./legend').then(all => ({ default: all.Legend })))
        const Bar = dynamic(() => import('./legend').then(({ Scale }) => Scale), { ssr: false })
        const Linked = lazy(async () => await import('./legend'))
        const Late = lazy(async () => ({ default: (await import('./legend')).Scale }))
        const Chart = lazy(() => import('charts'))
        const Named = lazyNamed(() => import('./legend'), 'Scale')
        const load = once(() => import('./atlas'))
        const a = <Atlas />
        // ^ calls atlas.tsx:AtlasScreen; reads shell.tsx:Atlas
        const b = <Key />
        // ^ calls legend.tsx:Legend
        const c = <Bar />
        // ^ calls legend.tsx:Scale
        const d = <Linked />
        // ^ calls legend.tsx:Legend
        const e = <Late />
        // ^ calls legend.tsx:Scale
        const f = <><Chart /><Named /></>; load()
        // ^ calls nothing
    """)


def test_a_components_script_has_wrapped_functions():
    check("""
        #- Search.vue
        <script setup>
        import { debounce } from 'lodash'
        const find = debounce(() => 1)
        // ^ defines function find
        const stop = watchEffect(() => 1)
        // ^ defines constant stop
        </script>
        <template><input @input="find(); stop()" /></template>
        <!-- ^ calls Search.vue:find; reads Search.vue:stop -->
        #- Search.svelte
        <script>
        import { throttle } from 'lodash'
        const scroll = throttle(() => 1)
        // ^ defines function scroll
        </script>
        <div on:scroll={() => scroll()} />
        <!-- ^ calls Search.svelte:scroll -->
    """)


PYTHON = """
        #- tools.py
        import functools
        def logged(run):
            @functools.wraps(run)
            def inner(*args):
                return run(*args)
            return inner
        def retry(times):
            def decorate(run):
                def again(*args):
                    return run(*args)
                return again
            return decorate
        def build(make):
            return make()
        def heat(degrees): ...
        def cool(): ...
"""


def test_python_calls_through_wrappers_and_partials():
    check(f"""{PYTHON}
        #- oven.py
        from functools import lru_cache, partial, partialmethod
        from library import traced
        from tools import logged, retry, heat, cool
        loud = logged(cool)
        stubborn = retry(3)(logged(heat))
        warm = partial(heat, 50)
        cached = lru_cache(maxsize=8)(cool)
        watched = traced(heat)
        inline = logged(lambda: cool())
        # ^ defines function inline
        class Oven:
            def set(self, on): ...
            start = partialmethod(set, True)
        #- main.py
        from oven import loud, stubborn, warm, cached, watched, inline, Oven
        def heat(): ...  # decoy
        def main(oven: Oven):
            loud(); cached()
            # ^ calls tools.py:cool, tools.py:logged.inner; may call nothing
            stubborn(1)
            # ^ calls tools.py:heat, tools.py:again; may call nothing
            warm()
            # ^ calls tools.py:heat; reads oven.py:warm; confidence INFERRED
            watched(1)
            # ^ calls tools.py:heat
            inline()
            # ^ calls oven.py:inline
            oven.start()
            # ^ calls oven.py:Oven.set
    """)


def test_python_decorators_leave_a_function_its_callers():
    check(f"""{PYTHON}
        #- main.py
        from tools import logged, retry
        @retry(3)
        @logged
        def bake(): ...
        def rebound(): ...
        rebound = logged(rebound)
        def main():
            bake(); rebound()
            # ^ calls main.py:bake, main.py:rebound; may call nothing
    """)


def test_python_has_other_calls_that_take_a_function():
    check(f"""{PYTHON}
        #- main.py
        from collections import defaultdict
        from functools import wraps
        from library import Depends, field, register, subclass
        from tools import build, heat, cool
        class Base: ...
        product = build(heat)
        decorate = wraps(heat)
        injected = Depends(heat)
        keyed = field(factory=heat)
        undo = register(heat)
        Derived = subclass(Base)
        counts = defaultdict(lambda: 0)
        # ^ defines variable counts
        def main():
            product(1); decorate(cool); injected(1); keyed(1); undo(); Derived()
            # ^ calls nothing
    """)


def test_python_a_subclass_may_give_a_field_another_function():
    check(f"""{PYTHON}
        #- main.py
        from tools import logged, heat, cool
        class Oven:
            def __init__(self):
                self.run = logged(heat)
            def start(self):
                self.run(1)
                # ^ calls tools.py:heat, tools.py:logged.inner
        class Fridge(Oven):
            def __init__(self):
                self.run = logged(cool)
            def chill(self):
                self.run()
                # ^ calls tools.py:logged.inner
    """)
