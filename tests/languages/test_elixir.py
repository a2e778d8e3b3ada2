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


def test_nested_modules_and_aliases_of_aliases():
    check("""
        #- shop.ex
        defmodule Shop do
          defmodule Cart do
            def new, do: helper()
            # ^ calls nothing
          end
          defmodule Desk do
            def open, do: Cart.new()
            # ^ calls shop.ex:Shop.Cart.new
          end
          def helper, do: __MODULE__.Cart.new()
          # ^ calls shop.ex:Shop.Cart.new
        end
        #- cart.ex
        defmodule Cart do
          def new, do: 1
        end
        #- app.ex
        defmodule Shop.App do
          def plain, do: Cart.new()
          # ^ calls cart.ex:new
          def inner do
            alias Shop.Cart
            Cart.new()
            # ^ calls shop.ex:Shop.Cart.new
          end
          def after_it, do: Cart.new()
          # ^ calls cart.ex:new
        end
        defmodule Other do
          alias Shop, as: S
          alias S.Desk
          def run, do: Desk.open() && S.Cart.new()
          # ^ calls shop.ex:Desk.open, shop.ex:Shop.Cart.new
        end
    """)


def test_use_brings_what_the_quote_imports_and_defines():
    check("""
        #- helpers.ex
        defmodule Web.Helpers do
          def link(x), do: x
        end
        defmodule Web.Repo do
          def all, do: []
        end
        #- page.ex
        defmodule Web.Page do
          defmacro __using__(_options) do
            quote do
              import Web.Helpers
              alias Web.Repo
              def title, do: "untitled"
              def footer, do: ""
              defoverridable footer: 0
            end
          end
        end
        #- home.ex
        defmodule Web.Home do
          use Web.Page
          def show, do: link(title())
          # ^ calls helpers.ex:link, page.ex:title
          def list, do: Repo.all()
          # ^ calls helpers.ex:Repo.all
          def footer, do: ""
          def last, do: footer()
          # ^ calls home.ex:footer
        end
        #- other.ex
        defmodule Web.Other do
          def show, do: link(Web.Home.title())
          # ^ calls page.ex:title
          def more, do: Repo.all() && title()
          # ^ calls nothing
        end
    """)


def test_use_with_an_argument_picks_a_quote():
    check("""
        #- web.ex
        defmodule Web do
          def controller do
            quote do
              unquote(shared())
            end
          end
          defp shared do
            quote do
              import Web.Conn
            end
          end
          def view do
            quote do
              import Web.Html
            end
          end
          defmacro __using__(which), do: apply(__MODULE__, which, [])
        end
        defmodule Web.Conn do
          def put(x), do: x
        end
        defmodule Web.Html do
          def put(x), do: x
        end
        #- page.ex
        defmodule Web.Page do
          use Web, :controller
          def show(x), do: put(x)
          # ^ calls web.ex:Conn.put
        end
    """)


def test_arity_picks_between_a_local_and_an_imported_function():
    check("""
        #- text.ex
        defmodule Text do
          def pad(x, width), do: {x, width}
          def cut(x), do: x
          defguard is_short(x) when byte_size(x) < 3
          defmacro trace(x), do: x
        end
        #- app.ex
        defmodule App do
          import Text
          def pad(x), do: pad(x, 2)
          # ^ calls text.ex:pad
          def run(x) when is_short(x), do: x |> pad()
          # ^ calls text.ex:is_short, app.ex:pad
          def hide(cut), do: cut.(1) + cut
          # ^ calls nothing
          def both(cut), do: cut(cut)
          # ^ calls text.ex:cut
          def field(map), do: map.cut
          # ^ calls nothing
          def capture(xs), do: Enum.map(xs, &Text.pad(&1, 2))
          # ^ calls text.ex:pad
          def bare(x), do: x |> Text.cut |> trace
          # ^ calls text.ex:cut, text.ex:trace
          def erlang(x), do: :string.pad(x, 2)
          # ^ calls nothing
          def text(x), do: "a #{cut(x)}"
          # ^ calls text.ex:cut
        end
        defmodule Macros do
          import Text, only: :macros
          def run(x), do: trace(x)
          # ^ calls text.ex:trace
        end
    """)


def test_a_module_held_in_an_attribute_or_a_variable():
    check("""
        #- mail.ex
        defmodule Mail.Smtp do
          def send(x), do: x
        end
        defmodule Mail.Fake do
          def send(x), do: x
        end
        #- app.ex
        defmodule App do
          @mailer Mail.Smtp
          @limit Mail.Fake.send(1)
          # ^ calls mail.ex:Fake.send
          def run(x), do: @mailer.send(x)
          # ^ calls mail.ex:Smtp.send
          def given(mailer), do: mailer.send(1)
          # ^ calls nothing
          def applied(x), do: apply(Mail.Smtp, :send, [x])
          # ^ calls mail.ex:Smtp.send
        end
    """)


def test_behaviours_and_protocols():
    check("""
        #- store.ex
        defmodule Store do
          @callback get(term) :: term
        end
        defprotocol Size do
          def size(x)
        end
        #- memory.ex
        defmodule Memory do
          @behaviour Store
          # ^ implements store.ex:Store
          use GenServer
          defstruct [:items]
          @impl true
          def get(key), do: GenServer.call(__MODULE__, key)
          # ^ overrides store.ex:Store.get; calls nothing
          def new, do: %__MODULE__{}
          # ^ calls memory.ex:Memory
          def size(x), do: Size.size(x)
          # ^ calls store.ex:Size.size
          defimpl Size do
            # ^ implements store.ex:Size
            def size(memory), do: count(memory) + Memory.get(1)
            # ^ overrides store.ex:Size.size; calls memory.ex:count, memory.ex:Memory.get
            defp count(_), do: 0
          end
        end
        defmodule Failure do
          defexception [:message]
          def fail, do: raise(Failure, "no")
          # ^ references memory.ex:Failure
        end
    """)


def test_use_lends_only_what_it_injects_or_imports():
    check("""
        #- lib.ex
        defmodule Page do
          @callback render(term) :: term
          defmacro __using__(_) do
            quote do
              @behaviour Page
              def title, do: "untitled"
            end
          end
          def helper(x), do: x
          def other(x), do: x
        end
        defmodule Dsl do
          defmacro __using__(_) do
            quote do
              import unquote(__MODULE__)
            end
          end
          def field(x), do: x
        end
        defmodule Narrow do
          defmacro __using__(_) do
            quote do
              import unquote(__MODULE__), only: [shown: 1]
            end
          end
          def shown(x), do: x
          def unshown(x), do: x
        end
        #- home.ex
        defmodule Home do
          use Page
          # ^ mixes_in lib.ex:Page
          use Dsl
          use Narrow
          def a, do: helper(title())
          # ^ calls lib.ex:title
          def b, do: field(1) && Home.helper(1)
          # ^ calls lib.ex:field
          def c, do: shown(1) && unshown(1)
          # ^ calls lib.ex:shown
          def render(x), do: x
          # ^ overrides lib.ex:Page.render
          def other(x), do: x
          # ^ overrides nothing
        end
        defmodule Plain do
          @behaviour Page
          def a, do: helper(1)
          # ^ calls nothing
        end
    """)


def test_known_gap_a_quote_that_using_does_not_end_in():
    """The macro is not run, so a quote that is held in a variable injects nothing."""
    check("""
        #- a.ex
        defmodule Page do
          defmacro __using__(_) do
            code = quote do
              def title, do: "untitled"
            end
            code
          end
        end
        defmodule Home do
          use Page
          def show, do: title()
          # ^ calls nothing
        end
    """)


def test_the_elixir_prefix_passes_over_aliases():
    check("""
        #- a.ex
        defmodule Store do
          def get, do: 1
        end
        #- b.ex
        defmodule Other.Store do
          def get, do: 2
        end
        defmodule App do
          alias Other.Store
          def run, do: Elixir.Store.get()
          # ^ calls a.ex:Store.get
        end
    """)


def test_groups_and_renamings_in_imports_and_in_use():
    check("""
        #- a.ex
        defmodule Card do def pay(), do: 1 end
        defmodule Routes do def path(), do: 1 end
        defmodule App.Card do def pay(), do: 1 end
        defmodule App.Bank do def lend(), do: 1 end
        defmodule App.Helpers do def path(), do: 1 end
        defmodule App.Web do
          defmacro __using__(_) do
            quote do
              alias App.{Card, Bank}
              alias App.Helpers, as: Routes
            end
          end
        end
        #- b.ex
        defmodule Page do
          use App.Web
          import App.{Bank, Helpers}
          def run(), do: {Card.pay(), Routes.path()}
          # ^ calls a.ex:App.Card.pay, a.ex:App.Helpers.path
          def wait(), do: (receive do _ -> 1 after lend() -> 2 end)
          # ^ calls a.ex:App.Bank.lend
        end
    """)
