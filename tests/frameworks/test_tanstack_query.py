from resolver import check


def test_a_query_holds_its_data_and_a_mutation_runs_its_function():
    check("""
        #- a.ts
        import { useMutation, useQuery, queryOptions } from "@tanstack/react-query"
        import { useMutation as useOther } from "other"
        class Boat { moor() {} }
        async function load() { return new Boat() }
        async function save(name: string) { return new Boat() }
        const boatOptions = () => queryOptions({ queryKey: ["boat"], queryFn: () => load() })
        const useSave = () => useMutation({ mutationFn: save })
        async function Dock() {
          const { data } = useQuery(boatOptions())
          data.moor()
          // ^ calls a.ts:Boat.moor
          useQuery<Boat>({ queryFn: () => fetch("/boat") }).data.moor()
          // ^ calls a.ts:Boat.moor
          useQuery({ queryFn: load, select: boat => boat.name }).data.moor()
          // ^ calls nothing
          const { mutateAsync } = useSave()
          const saved = await mutateAsync("Tern")
          // ^ calls a.ts:save; framework a.ts:save
          saved.moor()
          // ^ calls a.ts:Boat.moor
          useOther({ mutationFn: save }).mutate("Tern")
          // ^ calls nothing
        }
    """)
