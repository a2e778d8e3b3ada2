from resolver import check


def test_an_import_brings_only_public_functions_that_are_not_excepted():
    check("""
        #- one.ex
        defmodule One do
          def shared(x), do: x
          def trim(x), do: x
        end
        #- two.ex
        defmodule Two do
          defp shared(x), do: x
          def trim(x), do: x
        end
        #- app.ex
        defmodule App do
          import One
          import Two, except: [trim: 1]
          def run(x), do: x |> shared() |> trim()
          # ^ calls one.ex:shared, one.ex:trim
        end
    """)


def test_an_alias_belongs_to_its_own_module():
    check("""
        #- app.ex
        defmodule Shop.Order do
          alias __MODULE__
          alias Shop.Store, as: Repo
          def new, do: Repo.save(%Order{})
          # ^ calls app.ex:Store.save, app.ex:Shop.Order
        end
        defmodule Shop.Store do
          def save(x), do: Repo.save(x) || Order.new()
          # ^ calls nothing
        end
    """)


def test_a_default_may_come_before_other_parameters():
    check(r"""
        #- app.ex
        defmodule App do
          def write(file \\ default_file(), data), do: {file, data}
          # ^ calls app.ex:default_file
          def default_file, do: write(1)
          # ^ calls app.ex:write
        end
    """)
