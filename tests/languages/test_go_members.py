"""Go's fields, constants and variables, and what reads and writes them."""

from resolver import check


def test_what_is_a_symbol():
    check("""
        #- a.go
        package a
        type Kind int
        const (
            Small Kind = iota
            // ^ defines constant Small
            _
            // ^ defines nothing
            Large
            // ^ defines constant Large
        )
        const (
            first = iota
            second
            // ^ defines constant second
        )
        var low, high, _ = bounds()
        // ^ defines variable low, variable high
        var _ Kind = Small
        // ^ defines nothing; reads a.go:Small
        var flags = struct{ Debug bool }{Debug: true}
        // ^ defines variable flags, field flags.Debug; writes a.go:flags.Debug
        type Step func(low int) (high int)
        // ^ defines type Step; reads nothing
        type Oven struct {
            *Door
            // ^ defines field Oven.Door
            Width, Depth int
            // ^ defines field Oven.Width, field Oven.Depth
            Trays []struct{ Width int }
            // ^ defines field Oven.Trays, field Oven.Trays.Width
        }
        func f(o Oven) {
            const most = 1
            // ^ defines nothing
            _ = o.Trays[most].Width
            // ^ reads a.go:Oven.Trays, a.go:Oven.Trays.Width; writes nothing
        }
    """)


def test_reads_and_writes():
    check("""
        #- go.mod
        module m
        #- oven/oven.go
        package oven
        var Count int
        type Door struct{ Open bool }
        type Lid struct{ Open bool }
        type Oven struct {
            Door
            Heat  *int
            Trays []int
            Done  func()
        }
        #- a.go
        package a
        import "m/oven"
        var at int
        func f(o *oven.Oven, ch chan bool, other Missing) {
            o.Open = true
            // ^ writes oven/oven.go:Door.Open; reads nothing
            oven.Count++
            // ^ writes oven/oven.go:Count; reads nothing
            *o.Heat, o.Trays[at] = 1, 2
            // ^ reads oven/oven.go:Oven.Heat, oven/oven.go:Oven.Trays, a.go:at; writes nothing
            for at = range o.Trays {
            // ^ writes a.go:at
            }
            for at := range o.Trays {
                at++
                // ^ writes nothing
            }
            select {
            case o.Door.Open = <-ch:
            // ^ writes oven/oven.go:Door.Open; reads oven/oven.go:Oven.Door
            }
            o.Done()
            // ^ reads oven/oven.go:Oven.Done
            load().Open = false
            // ^ writes nothing; loses Open
        }
    """)


def test_a_key_is_a_field_of_a_struct_and_a_value_in_a_map():
    check("""
        #- a.go
        package a
        import "net/http"
        const Size, Addr = 1, 2
        type Oven struct{ Size int; Door *Door }
        type Door struct{ Size int }
        type Sizes map[any]Door
        type Doors []*Door
        func f() {
            _ = Oven{Size: 1, Door: &Door{}}
            // ^ writes a.go:Oven.Size, a.go:Oven.Door; reads nothing
            _ = map[int]string{Size: "a"}
            // ^ reads a.go:Size; writes nothing
            _ = [...]string{Addr: "a"}
            // ^ reads a.go:Addr; writes nothing
            _ = Sizes{Addr: {Size: 1}}
            // ^ reads a.go:Addr; writes a.go:Door.Size
            _ = Doors{{Size: 1}}
            // ^ writes a.go:Door.Size; reads nothing
            _ = map[Door][]Oven{{Size: 1}: nil}
            // ^ writes a.go:Door.Size
            _ = map[string][]Oven{"a": {{Size: 1}}}
            // ^ writes a.go:Oven.Size
            _ = http.Server{Addr: ""}
            // ^ reads nothing; writes nothing
            Addr := 3
            _ = Sizes{Addr: {}}
            // ^ reads nothing
        }
    """)


def test_calling_an_element_reads_the_table_and_the_key():
    check("""
        #- a.go
        package a
        const Heat = 1
        var steps map[int]func(...int)
        func f() {
            steps[Heat](1)
            // ^ reads a.go:steps, a.go:Heat
            steps[Heat](1, 2)
            // ^ reads a.go:steps, a.go:Heat
            steps[Heat]()
            // ^ reads a.go:steps, a.go:Heat
        }
    """)
