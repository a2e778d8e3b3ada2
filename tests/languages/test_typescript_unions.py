"""Which member of a union is meant, and which fields `Omit`, `Pick` and inline types have."""

from resolver import check

from graphify.extract.file import extract
from graphify.languages.typescript import TYPESCRIPT
from graphify.model.facts import encode_facts

STEPS = """
        #- steps.ts
        export interface Heat { kind: "heat"; to: number; fast?: boolean }
        export interface Cool { kind: 'cool'; to: number; fan: number }
        export interface Rest { kind: "rest" | "wait"; to: number }
        export type Step = Heat | Cool | Rest
        #- a.ts
        import { Step } from "./steps"
"""


def test_a_comparison_of_the_tag_narrows():
    check(f"""{STEPS}
        function run(step: Step, other: Step, plan: {{ first: Step }}) {{
          if (step.kind === "cool") {{
            step.to
            // ^ reads steps.ts:Cool.to
            other.to
            // ^ reads steps.ts:Heat.to, steps.ts:Cool.to, steps.ts:Rest.to
          }}
          if (step.kind === "heat" || step.kind === "wait") {{
            step.to
            // ^ reads steps.ts:Heat.to, steps.ts:Rest.to
          }}
          if (plan.first.kind === "heat") {{
            plan.first.to = 1
            // ^ writes steps.ts:Heat.to
          }}
          const isCool = other.kind === "cool"
          if (isCool) other.to = 1
          // ^ writes steps.ts:Cool.to
          if (step.kind === "heat") return
          if (step.kind === "rest") return
          step.to
          // ^ reads steps.ts:Cool.to, steps.ts:Rest.to
        }}
    """)


def test_a_switch_narrows():
    check(f"""{STEPS}
        function run(step: Step) {{
          switch (step.kind) {{
            case "heat":
              step.to
              // ^ reads steps.ts:Heat.to
            case "cool": {{
              return step.to
              // ^ reads steps.ts:Heat.to, steps.ts:Cool.to
            }}
            default:
              step.to
              // ^ reads steps.ts:Rest.to
          }}
        }}
    """)


def test_in_narrows():
    check(f"""{STEPS}
        function run(step: Step) {{
          if ("fan" in step) return step.to
          // ^ reads steps.ts:Cool.to
          if ("fast" in step) return step.to
          // ^ reads steps.ts:Heat.to
          step.to
          // ^ reads steps.ts:Heat.to, steps.ts:Rest.to
        }}
    """)


def test_booleans_and_variants_are_tags():
    check("""
        #- a.ts
        interface Done { ok: true; value: number }
        interface Failed { ok?: false; value: string }
        function run(result: Done | Failed) {
          if (!result.ok) result.value = ""
          // ^ writes a.ts:Failed.value
          if (result.ok !== false) result.value = ""
          // ^ writes a.ts:Done.value, a.ts:Failed.value
        }
        enum Mode { On, Off }
        class On { mode: Mode.On; size = 1; stop() {} }
        class Off { mode: Mode.Off; size = 0; stop() {} }
        function flip(state: On | Off) {
          if (state.mode === Mode.On) state.stop()
          // ^ calls a.ts:On.stop
        }
    """)


def wide_union(size, first_reads):
    steps = "; ".join(f'interface S{at} {{ kind: "{at}"; to: number }}' for at in range(size))
    return f"""
        #- a.ts
        {steps}
        type Step = {" | ".join(f"S{at}" for at in range(size))}
        function run(step: Step) {{
          if (step.kind !== "0") return
          step.to
          // ^ reads {first_reads}
        }}
    """


def test_a_wide_union_narrows():
    check(wide_union(20, "a.ts:S0.to"))


def test_too_wide_a_union_gives_no_wrong_member():
    check(wide_union(43, "nothing"))


def test_a_literal_writes_the_member_that_it_is():
    check(f"""{STEPS}
        const first: Step = {{ kind: "cool", to: 1 }}
        // ^ writes steps.ts:Cool.kind, steps.ts:Cool.to
        function make(kind): Step {{
          return {{ kind, fan: 1 }}
          // ^ writes steps.ts:Cool.fan
          // ^ may write steps.ts:Heat.kind, steps.ts:Cool.kind, steps.ts:Rest.kind
        }}
    """)


def test_the_value_of_a_tag_is_not_stored():
    source = b'const key: Key = { token: "hunter2" }; if (key.token === "hunter2") key.size'
    assert b"hunter2" not in encode_facts(extract(source, TYPESCRIPT))


def test_omit_and_pick_leave_fields_out():
    check("""
        #- a.ts
        interface Options { size?: number; door?: string; fan?: number }
        interface Resolved { size: number; door: string }
        type Shared = Omit<Options, "size">
        interface Omitted extends Partial<Shared> {}
        interface Picked extends Pick<Options, "door" | "fan"> {}
        type Whole = Options & Required<Pick<Options, "door">>
        interface Kept extends Whole {}
        function run(omitted: Omitted & Resolved, picked: Picked & Resolved, kept: Kept) {
          omitted.size; omitted.fan
          // ^ reads a.ts:Resolved.size, a.ts:Options.fan
          picked.size; picked.fan
          // ^ reads a.ts:Resolved.size, a.ts:Options.fan
          kept.size
          // ^ reads a.ts:Options.size
        }
    """)


def test_the_fields_of_a_signature_s_inline_types():
    check("""
        #- card.tsx
        export function Card({ title }: { title: string; wide?: boolean }) {
        // ^ defines function Card, field Card.title, field Card.wide; reads card.tsx:Card.title
          const inner = (local: { size: number }) => local.size
          // ^ defines function Card.inner
        }
        export const measure = (): { size: number } => ({ size: 1 })
        // ^ defines function measure, field measure.size; writes card.tsx:measure.size
        #- page.tsx
        import { Card, measure } from "./card"
        const page = <Card title="Oven" />
        // ^ writes card.tsx:Card.title
        measure().size
        // ^ reads card.tsx:measure.size
    """)


def test_types_that_reach_a_literal_or_a_callback():
    check("""
        #- a.ts
        interface Job { size: number }
        declare function isObject(value: unknown): value is Record<string, any>
        declare function hasSize(value: unknown): value is { size: number }
        declare function run(job: Job): void
        new ReadableStream<Job>({ start(controller) { controller.enqueue({ size: 1 }) } })
        // ^ writes a.ts:Job.size
        run({ get size() { return 1 } })
        // ^ writes a.ts:Job.size
        function all<T extends Job[]>(one: Job | false, two: Job, ...jobs: [...T]) {
          jobs.map((job) => job.size)
          // ^ reads a.ts:Job.size
          if (isObject(one)) one.size
          // ^ reads a.ts:Job.size
          if (hasSize(two)) two.size
          // ^ reads a.ts:Job.size
          let own = { size: 1 }
          own = { size: 2 }
          // ^ writes nothing
          run(own)
        }
    """)
