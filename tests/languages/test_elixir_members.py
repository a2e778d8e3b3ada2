"""Elixir's module attributes and the fields of its structs."""

from resolver import check


def test_an_attribute_is_a_constant_of_its_module_alone():
    check("""
        #- a.ex
        defmodule Tray do
          @most 1
          @least 1
          def get(n), do: n
        end
        defmodule Oven do
          @moduledoc "An oven."
          # ^ defines nothing
          @most 3
          # ^ defines constant Oven.most
          @tray Tray
          def heat(n) when n < @most, do: @least
          # ^ reads a.ex:Oven.most; loses nothing
          def load(most), do: @tray.get(most)
          # ^ reads a.ex:Oven.tray; calls a.ex:Tray.get
          defmacro hot, do: quote(do: @tray + unquote(@most))
          # ^ reads a.ex:Oven.most
        end
    """)


def test_literals_and_updates_write_fields_and_patterns_read_them():
    check("""
        #- a.ex
        defmodule Tray do
          defstruct size: 0
          # ^ defines field Tray.size
        end
        defmodule Oven do
          @enforce_keys [:id]
          # ^ defines constant Oven.enforce_keys, field Oven.id
          defstruct @enforce_keys ++ [:tray, size: 1]
          # ^ defines field Oven.tray, field Oven.size
          def heat(%Oven{tray: %Tray{size: n}} = oven, other) do
          # ^ reads a.ex:Oven.tray, a.ex:Tray.size; writes nothing
            %__MODULE__{id: n}
            # ^ writes a.ex:Oven.id; reads nothing
            %Tray{other | size: 1}
            # ^ writes a.ex:Tray.size
            %{oven | size: 1}
            # ^ writes a.ex:Oven.size
            %{size: size} = oven
            # ^ reads a.ex:Oven.size
            put_in(oven.id, %{size: 1, heat: other.heat})
            # ^ writes a.ex:Oven.id; loses nothing
            %{other | size: 1}
            # ^ writes nothing; loses size
          end
        end
    """)


def test_a_variable_holds_a_struct_until_it_is_bound_again():
    check("""
        #- a.ex
        defmodule Burnt do
          defexception [:size]
        end
        defmodule Tray do
          defstruct [:size]
        end
        defmodule Oven do
          defstruct [:size]
          def heat(oven = %Oven{}, all) do
            Enum.map(all, fn oven -> oven.size end)
            # ^ reads nothing; loses size
            with %Tray{} = oven <- all, do: oven.size
            # ^ reads a.ex:Tray.size
            case all do
              [^oven | _] -> oven.size
              # ^ reads a.ex:Oven.size
              %{first: oven} -> oven.size
              # ^ reads nothing
            end
            bigger = %{oven | size: 2}
            oven = load(oven.size)
            # ^ reads a.ex:Oven.size
            oven.size
            # ^ reads nothing
            bigger.size
            # ^ reads a.ex:Oven.size
          rescue
            error in Burnt -> raise Tray.Missing, error.size
            # ^ reads a.ex:Burnt.size; references a.ex:Burnt, a.ex:Tray.Missing
          end
          def cool(bigger), do: bigger.size
          # ^ reads nothing
        end
        defmodule Tray.Missing do
        end
    """)
