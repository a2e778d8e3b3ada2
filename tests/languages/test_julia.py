from resolver import check


def test_a_joined_path_is_included():
    check("""
        #- src/parts/a.jl
        run() = 1
        #- src/a.jl
        run() = 2  # decoy: never included
        #- src/Main.jl
        include(joinpath(@__DIR__, "parts", "a.jl"))
        run()
        # ^ calls src/parts/a.jl:run
    """)


def test_arguments_rule_methods_out():
    check("""
        #- one.jl
        function size end
        struct Box end
        size(box::Box) = 1
        #- two.jl
        size(a, b) = 2
        #- main.jl
        include("one.jl"); include("two.jl")
        size(1, 2)
        # ^ calls two.jl:size
        run(box::Box) = size(box)
        # ^ calls one.jl:size
    """)


def test_a_method_may_extend_the_function_of_another_module():
    check("""
        #- main.jl
        module Base2
        describe(x::Int) = 1
        end
        include("more.jl")
        Base2.describe(Pet())
        # ^ calls more.jl:Base2.describe, more.jl:Pet
        #- more.jl
        struct Pet end
        Base2.describe(pet::Pet) = 2
    """)
