"""Julia's fields, globals and enums, and the methods behind its operators."""

from resolver import check


def test_members():
    check("""
        #- a.jl
        module Kitchen
        const MOST = 3
        # ^ defines constant Kitchen.MOST
        count = 0
        # ^ defines variable Kitchen.count
        @enum Heat low high=2
        # ^ defines enum Heat, variant Heat.low, variant Heat.high
        Base.@kwdef mutable struct Oven
            size::Int = MOST
            # ^ defines field Oven.size; reads a.jl:MOST
            count
            # ^ defines field Oven.count
        end
        struct Door
            size::Int
        end
        function run(oven::Oven, thing)
            global count
            count = oven.size
            # ^ writes a.jl:Kitchen.count; reads a.jl:Oven.size
            oven.size += thing.size
            # ^ writes a.jl:Oven.size; reads nothing; loses size
            show(high, :MOST, (count = 1,))
            # ^ reads a.jl:Heat.high
            Oven(size = 1)
            # ^ writes a.jl:Oven.size
        end
        function hide()
            count = 1
            # ^ writes nothing
            [MOST for MOST in count]
            # ^ reads nothing
        end
        end
    """)


def test_operators_run_the_methods_that_are_added_to_base():
    check("""
        #- a.jl
        struct Oven end
        struct Door end
        Base.:+(a::Oven, b::Oven) = a
        Base.getindex(a::Oven, i) = 1
        Base.setindex!(a::Oven, value, i) = 1
        Base.iterate(a::Oven) = nothing
        function run(oven::Oven, door::Door, n::Int)
            oven + oven
            # ^ implicit a.jl::+
            oven[1]
            # ^ implicit a.jl:getindex
            oven[1] = 2
            # ^ implicit a.jl:setindex!
            for each in oven end
            # ^ implicit a.jl:iterate
            n + n, door + door, door[1]
            # ^ calls nothing
        end
    """)
