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


def test_the_forms_of_using_and_import():
    check("""
        #- Project.toml
        name = "App"
        #- src/App.jl
        module App
        include("Text.jl")
        include("Math.jl")
        include("Report.jl")
        helper() = 1
        end
        #- src/Text.jl
        module Text
        export pad
        pad(x) = x
        scale(x) = x
        helper() = 2
        end
        #- src/Math.jl
        module Math
        export scale, round2
        public floor2
        scale(x) = x
        round2(x) = x
        floor2(x) = x
        end
        #- src/Report.jl
        module Report
        using ..Text
        using ..Math: scale
        import ..Math as M
        import ..helper
        using ..Text: Text
        using Statistics: mean
        function run(x)
            pad(scale(x))
            # ^ calls src/Text.jl:pad, src/Math.jl:scale
            round2(x) + mean(x)
            # ^ calls nothing
            M.round2(Text.scale(x))
            # ^ calls src/Math.jl:round2, src/Text.jl:scale
            helper()
            # ^ calls src/App.jl:helper
        end
        end
        #- test/runtests.jl
        import App
        import App.Text
        using App.Math
        App.Report.run(Text.pad(1))
        # ^ calls src/Report.jl:run, src/Text.jl:pad
        round2(floor2(pad(1)))
        # ^ calls src/Math.jl:round2
    """)


def test_a_module_does_not_see_the_one_around_it():
    check("""
        #- main.jl
        top() = 1
        module Outer
        helper() = top()
        # ^ calls nothing
        struct Box
            Box() = new(helper())
            # ^ calls main.jl:helper
        end
        module Inner
        run() = helper()
        # ^ calls nothing
        end
        end
    """)


def test_a_script_uses_the_module_that_it_includes():
    check("""
        #- lib/Geo.jl
        module Geo
        export area
        area(x) = x
        volume(x) = x
        end
        #- old/Geo.jl
        module Geo
        export area
        area(x) = x
        end
        #- run.jl
        include("lib/Geo.jl")
        using .Geo
        const G = Geo
        area(1) + volume(1)
        # ^ calls lib/Geo.jl:area
        G.volume(1)
        # ^ calls lib/Geo.jl:volume
    """)


def test_locals_hide_functions():
    check("""
        #- main.jl
        step(x) = x
        function a(step)
            step(1)
            # ^ calls nothing
        end
        function b(xs; step=identity)
            step(1)
            # ^ calls nothing
        end
        function c(xs)
            for step in xs
                step(1)
                # ^ calls nothing
            end
            [step(1) for step in xs]
            # ^ calls nothing
            map(step -> step(1), xs)
            # ^ calls nothing
            foreach(xs) do step
                step(1)
                # ^ calls nothing
            end
            let step = first(xs)
                step(1)
                # ^ calls nothing
            end
            try
                step(1)
                # ^ calls main.jl:step
            catch step
                step(1)
                # ^ calls nothing
            end
            plot(xs; step=2, label=step(1))
            # ^ calls main.jl:step
        end
        function d(xs)
            local step = first(xs)
            step(1)
            # ^ calls nothing
        end
        function e(options)
            (; step) = options
            step(1)
            # ^ calls nothing
        end
        function f(options)
            step(y) = 2y
            step(options.step(1))
            # ^ calls main.jl:f.step
        end
        g = function (step)
            step(1)
            # ^ calls nothing
        end
    """)


def test_dispatch_picks_the_most_specific_method():
    check("""
        #- main.jl
        abstract type Animal end
        include("any.jl"); include("dog.jl"); include("cat.jl")
        struct Home
            pet::Dog
        end
        adopt()::Cat = Cat()
        a(dog::Dog) = speak(dog)
        # ^ calls dog.jl:speak
        b(home::Home) = speak(home.pet)
        # ^ calls dog.jl:speak
        c() = speak(adopt())
        # ^ calls cat.jl:speak, main.jl:adopt
        d(pet::Animal) = speak(pet)
        # ^ calls any.jl:speak, dog.jl:speak, cat.jl:speak
        e(fish::Fish) = speak(fish)
        # ^ calls any.jl:speak
        function f(dogs::Vector{Dog})
            for dog in dogs
                speak(dog)
                # ^ calls dog.jl:speak
            end
            speak(dogs[1])
            # ^ calls dog.jl:speak
            speak.(dogs)
            # ^ calls dog.jl:speak
        end
        g() = make(Dog)
        # ^ calls dog.jl:make
        #- any.jl
        struct Fish <: Animal end
        speak(::Animal) = ""
        #- dog.jl
        struct Dog <: Animal end
        speak(::Dog) = "woof"
        make(::Type{Dog}) = 1
        #- cat.jl
        mutable struct Cat <: Animal end
        speak(::Cat) = "meow"
        make(::Type{Cat}) = 1
    """)


def test_standard_types_tell_methods_apart():
    check("""
        #- main.jl
        include("text.jl"); include("number.jl")
        render("a")
        # ^ calls text.jl:render
        render(1.5)
        # ^ calls number.jl:render
        run(io::IO) = wrap(io isa Base.TTY)
        # ^ calls number.jl:wrap
        #- text.jl
        struct Page end
        render(x::AbstractString) = x
        wrap(x::Page) = x
        #- number.jl
        render(x::Real) = x
        wrap(x) = x
    """)


def test_definitions_behind_macros_and_conditions():
    check("""
        #- main.jl
        abstract type Model{T} end
        Base.@kwdef struct Options{T} <: Model{T}
            # ^ inherits main.jl:Model
            size::Int = fallback()
            # ^ calls main.jl:fallback
        end
        @inline fallback() = 1
        @inline function twice(x::T)::T where {T}
            # ^ defines function twice; calls nothing
            x
        end
        @static if Sys.iswindows()
            native() = 1
        end
        @enum Colour red green
        # ^ defines enum Colour, variant Colour.red, variant Colour.green
        const double = x -> twice(x)
        run() = Options{Int}(size=twice(native()))
        # ^ calls main.jl:Options, main.jl:twice, main.jl:native
        more() = "$(double(1))"
        # ^ calls main.jl:double
        passed(xs) = map(twice, xs)
        # ^ calls nothing; references main.jl:twice
        macro sql_str(text) text end
        query() = sql"select"
        # ^ calls main.jl:sql_str
    """)


def test_an_imported_function_is_extended_and_another_is_not():
    check("""
        #- main.jl
        module Core2
        export run
        function describe end
        label(x) = 1
        run(x) = describe(x) * label(x)
        # ^ calls pets.jl:describe, main.jl:label
        end
        include("pets.jl")
        #- pets.jl
        module Pets
        import ..Core2: describe
        struct Pet end
        describe(pet::Pet) = label(pet)
        # ^ calls pets.jl:label
        label(::Pet) = 2
        show_it(pet::Pet) = describe(pet) * label(pet)
        # ^ calls pets.jl:describe, pets.jl:label
        end
    """)


def test_methods_added_to_base_are_for_the_projects_types():
    check("""
        #- stack.jl
        struct Stack
            items::Vector{Int}
        end
        Base.push!(stack::Stack, x) = push!(stack.items, x)
        # ^ calls nothing
        Base.read(stack::Stack, ::Type{UInt8}) = 0x00
        #- queue.jl
        struct Queue end
        Base.push!(queue::Queue, x) = queue
        #- main.jl
        include("stack.jl"); include("queue.jl")
        fill(stack::Stack) = push!(stack, 1)
        # ^ calls stack.jl:Base.push!
        take(stack::Stack, n::Integer) = read(stack, n)
        # ^ calls nothing
        other(xs, stack::Stack) = push!(xs, stack)
        # ^ calls nothing
    """)


def test_constructors_inside_and_outside_their_type():
    check("""
        #- point.jl
        struct Point
            x
            y
            Point(x, y) = new(x, y)
        end
        #- more.jl
        Point(x) = Point(x, x)
        # ^ calls point.jl:Point.Point
        shifted(point::Point) = norm(point)
        # ^ calls main.jl:norm
        #- main.jl
        norm(point::Point) = 0
        include("point.jl"); include("more.jl")
        Point(1)
        # ^ calls more.jl:Point, point.jl:Point
        Point(1, 2)
        # ^ calls point.jl:Point.Point
    """)


def test_keywords_and_splats_take_no_part_in_dispatch():
    check("""
        #- one.jl
        draw(x; colour, size=1, rest...) = x
        #- two.jl
        draw(x, y) = x
        #- main.jl
        include("one.jl"); include("two.jl")
        a(colour) = draw(1; colour)
        # ^ calls one.jl:draw
        b() = draw(1, colour=2, other=3)
        # ^ calls one.jl:draw
        c() = draw(1, 2)
        # ^ calls two.jl:draw
        d(xs) = draw(xs...)
        # ^ calls one.jl:draw, two.jl:draw
    """)


def test_a_value_may_change_its_type():
    check("""
        #- int.jl
        half(x::Int) = x
        #- float.jl
        half(x::Float64) = x
        root(x::Float64) = x
        #- main.jl
        include("int.jl"); include("float.jl")
        function run(xs)
            total = 0
            total += 1.5
            half(total)
            # ^ calls int.jl:half, float.jl:half
            best = nothing
            if isempty(xs)
                best = first(xs)
            end
            root(best)
            # ^ calls float.jl:root
        end
    """)


def test_a_concrete_standard_type_and_written_type_arguments_rule_methods_out():
    check("""
        #- plain.jl
        unit(u::Union{Symbol,Tuple{Int,Int}}) = u
        Box(x) = Box{Int}(x)
        #- main.jl
        include("plain.jl")
        struct Stamp <: Dates.TimeType end
        struct Box{T} end
        unit(stamp::Stamp) = 1
        a(stamp::Stamp) = unit(stamp)
        # ^ calls main.jl:unit
        b(x) = Box{Stamp}(x)
        # ^ calls main.jl:Box
    """)


def test_main_is_the_top_of_the_program():
    check("""
        #- run.jl
        f() = 1
        module M
        f() = 2
        only_here() = 3
        include("part.jl")
        g() = Main.f()
        # ^ calls run.jl:f
        end
        #- part.jl
        h() = Main.f()
        # ^ calls run.jl:f
        i() = Main.only_here() + Main.elsewhere() + Main.h()
        # ^ calls nothing
        j() = Main.M.only_here()
        # ^ calls run.jl:M.only_here
        #- other.jl
        elsewhere() = 4
    """)
