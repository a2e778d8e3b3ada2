from resolver import check

MODULE = """
        #- go.mod
        module example.com/app
"""


def test_a_package_is_the_files_of_one_folder():
    check("""
        #- oven/heat.go
        package oven
        func heat() {}
        #- oven/kiln/heat.go
        package kiln
        func heat() {}
        func fire() {}
        #- oven/bake.go
        package oven
        func bake() {
            heat()
            // ^ calls oven/heat.go:heat
            kiln.fire()
            // ^ calls nothing
        }
    """)


def test_commands_and_external_tests_keep_their_names_apart():
    check("""
        #- lib.go
        package lib
        func format() {}
        #- use.go
        package lib
        func use() { format() }
        // ^ calls lib.go:format
        #- generate.go
        package main
        func format() {}
        #- helpers_test.go
        package lib_test
        func format() {}
        #- lib_test.go
        package lib_test
        func TestIt() { format() }
        // ^ calls helpers_test.go:format
    """)


def test_forms_of_import():
    check(f"""{MODULE}
        #- dot/dot.go
        package dot
        func Near() {{}}
        #- api/v1/api.go
        package service
        type Client struct {{}}
        func (Client) Send() {{}}
        #- errors/errors.go
        package errors
        func New() {{}}
        #- main.go
        package main
        import (
            "errors"
            . "example.com/app/dot"
            // ^ imports dot/dot.go
            "example.com/app/api/v1"
            // ^ imports api/v1/api.go
            own "example.com/app/errors"
        )
        func main() {{
            Near()
            // ^ calls dot/dot.go:Near
            var client service.Client
            client.Send()
            // ^ calls api/v1/api.go:Client.Send
            errors.New()
            // ^ calls nothing
            own.New()
            // ^ calls errors/errors.go:New
        }}
    """)


def test_workspaces_replacements_and_vendored_packages():
    check("""
        #- go.work
        use (
            ./app
            ./lib
        )
        #- app/go.mod
        module example.com/app
        replace other.org/tool v1.0.0 => ../forks/tool
        #- a-copy/go.mod
        module example.com/lib/v2
        #- a-copy/lib.go
        package lib
        func Run() {}
        #- lib/go.mod
        module example.com/lib/v2 // the one in use
        #- lib/lib.go
        package lib
        func Run() {}
        #- forks/tool/tool.go
        package tool
        func Run() {}
        #- app/vendor/far.org/dep/dep.go
        package dep
        func Run() {}
        #- app/main.go
        package main
        import ("example.com/lib/v2"; "other.org/tool"; "far.org/dep")
        func main() {
            lib.Run()
            // ^ calls lib/lib.go:Run
            tool.Run()
            // ^ calls forks/tool/tool.go:Run
            dep.Run()
            // ^ calls app/vendor/far.org/dep/dep.go:Run
        }
    """)


def test_the_shallowest_embedded_method_wins():
    check("""
        #- a.go
        package a
        type Deep struct{}
        func (Deep) Run() {}
        type Middle struct{ Deep }
        type Near struct{}
        func (*Near) Run() {}
        type Outer struct {
            Middle
            *Near
            // ^ embeds a.go:Near
        }
        func use(o Outer) {
            o.Run()
            // ^ calls a.go:Near.Run
            o.Middle.Run()
            // ^ calls a.go:Deep.Run
        }
    """)


def test_having_the_methods_implements_an_interface():
    check("""
        #- a.go
        package a
        type Key struct{}
        type Getter interface{ Get(Key) (string, error) }
        type Store interface { Getter; io.Closer }
        type Disk struct{}
        // ^ implements a.go:Getter, a.go:Store
        func (Disk) Get(key Key) (value string, err error) {}
        // ^ overrides a.go:Getter.Get
        func (*Disk) Close() error {}
        type Wrapper struct{ Disk }
        // ^ implements a.go:Getter, a.go:Store
        type OtherArgument struct{}
        // ^ implements nothing
        func (OtherArgument) Get(key int) (string, error) {}
        type OtherResult struct{}
        // ^ implements nothing
        func (OtherResult) Get(key Key) Key {}
        type Renamed Disk
        // ^ implements nothing
    """)


def test_an_interface_that_embeds_a_foreign_one():
    check("""
        #- a.go
        package a
        type Writer interface { http.ResponseWriter; Status() int; Size() int }
        type writer struct{ http.ResponseWriter }
        // ^ implements a.go:Writer
        func (writer) Status() int {}
        func (writer) Size() int {}
        type Sized interface { http.Flusher; Size() int }
    """)


def test_an_unexported_method_is_its_packages_own():
    check("""
        #- a/a.go
        package a
        type Node interface{ node() }
        type Leaf struct{}
        // ^ implements a/a.go:Node
        func (Leaf) node() {}
        #- b/b.go
        package b
        type Leaf struct{}
        // ^ implements nothing
        func (Leaf) node() {}
    """)


TYPES = """
        #- types.go
        package a
        type A struct{}
        func (A) Run() {}
        type B struct{}
        func (B) Run() {}
        #- use.go
        package a
"""


def test_elements_of_containers():
    check(f"""{TYPES}
        type List []*A
        func use(list List, table map[A][]B, pipe <-chan B, more ...A) {{
            for _, each := range list {{ each.Run() }}
            // ^ calls types.go:A.Run
            for key := range table {{ key.Run() }}
            // ^ calls types.go:A.Run
            if row, ok := table[key]; ok {{ row[0].Run() }}
            // ^ calls types.go:B.Run
            for each := range pipe {{ each.Run() }}
            // ^ calls types.go:B.Run
            select {{ case each := <-pipe: each.Run() }}
            // ^ calls types.go:B.Run
            append(more[1:], nil)[0].Run()
            // ^ calls types.go:A.Run
            make([]B, 1)[0].Run()
            // ^ calls types.go:B.Run
            for _, row := range []struct{{ it B }}{{}} {{ row.it.Run() }}
            // ^ calls types.go:B.Run
        }}
    """)


def test_several_results():
    check(f"""{TYPES}
        func three() (first, second A, third B) {{
            third.Run()
            // ^ calls types.go:B.Run
        }}
        var _, _, shared = three()
        func use() {{
            _, second, third := three()
            second.Run()
            // ^ calls types.go:A.Run
            third.Run()
            // ^ calls types.go:B.Run
            shared.Run()
            // ^ calls types.go:B.Run
        }}
    """)


def test_assertions_and_type_switches():
    check(f"""{TYPES}
        func use(value any) {{
            if it, ok := value.(*A); ok {{ it.Run() }}
            // ^ calls types.go:A.Run
            switch it := value.(type) {{
            case A:
                it.Run()
                // ^ calls types.go:A.Run
            case *B: // a pointer
                it.Run()
                // ^ calls types.go:B.Run
            case *A, B:
                it.Run()
                // ^ calls nothing
            }}
        }}
    """)


def test_generics():
    check(f"""{TYPES}
        type Pair[K, V any] struct{{ value V }}
        func (p *Pair[X, Y]) Value() Y {{ return p.value }}
        func First[T any](items []T) T {{}}
        func Make[T any](a, b int) *T {{}}
        type Runner interface{{ Run() }}
        func use[R Runner](pair Pair[A, B], items []A, runner R) {{
            pair.Value().Run()
            // ^ calls use.go:Pair.Value, types.go:B.Run
            First(items).Run()
            // ^ calls use.go:First, types.go:A.Run
            Make[B](1, 2).Run()
            // ^ calls use.go:Make, types.go:B.Run
            runner.Run()
            // ^ calls use.go:Runner.Run
        }}
    """)


def test_function_values():
    check(f"""{TYPES}
        type Maker func() A
        func helper() {{}}
        func use(make Maker, helper func() B) {{
            make().Run()
            // ^ calls types.go:A.Run
            helper().Run()
            // ^ calls types.go:B.Run
            local := func(a A) {{ a.Run() }}
            // ^ calls types.go:A.Run; defines function use.local
            local(A{{}})
            // ^ calls use.go:use.local, types.go:A
        }}
        var table = map[string]func(){{"h": helper}}
        // ^ references use.go:helper
    """)


def test_method_values_and_expressions():
    check(f"""{TYPES}
        func use(a *A, each iter.Seq[B]) {{
            defer (*A).Run(a)
            // ^ calls types.go:A.Run
            go B.Run(B{{}})
            // ^ calls types.go:B.Run, types.go:B
            later(a.Run)
            // ^ references types.go:A.Run
            for b := range each {{ b.Run() }}
            // ^ calls types.go:B.Run
        }}
    """)


def test_an_alias_has_the_methods_of_its_type():
    check(f"""{TYPES}
        type Other = B
        func use() {{ Other{{}}.Run() }}
        // ^ calls use.go:Other, types.go:B.Run
    """)


def test_constants_repeat_the_type_above():
    check("""
        #- a.go
        package a
        type Level int
        func (Level) String() string {}
        const (
            Low Level = iota
            // The most.
            High
        )
        func use() { High.String() }
        // ^ calls a.go:Level.String
        func convert() { Level(3) }
        // ^ calls a.go:Level
    """)


def test_a_variable_hides_a_package_only_after_it_is_declared():
    check(f"""{MODULE}
        #- db/db.go
        package db
        type DB struct{{}}
        func Open() *DB {{}}
        func (*DB) Open() {{}}
        #- main.go
        package main
        import "example.com/app/db"
        func main() {{
            db := db.Open()
            // ^ calls db/db.go:Open
            db.Open()
            // ^ calls db/db.go:DB.Open
        }}
    """)


def test_a_type_for_each_platform():
    check("""
        #- file_unix.go
        package a
        type file struct{}
        func (file) sync() {}
        #- file_windows.go
        package a
        type file struct{}
        func (file) sync() {}
        func flush(f file) { f.sync(); f.close() }
        // ^ calls file_windows.go:file.sync, file.go:file.close
        #- file.go
        package a
        func (f file) close() { f.sync() }
        // ^ calls file_unix.go:file.sync, file_windows.go:file.sync
    """)
