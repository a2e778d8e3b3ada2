from resolver import check


def test_a_context_invokes_a_command():
    check("""
        #- cli.py
        import click, other
        def check_days(ctx, param, value): ...
        @click.group()
        def cli(): ...
          # ^ entry command
        @cli.command
        @click.option("--days", callback=check_days)
          # ^ calls cli.py:check_days
        def prune(days): ...
          # ^ entry command
        @other.command()
        def plain(ctx):
          # ^ entry nothing
            ctx.invoke(prune)
          # ^ calls nothing
        @cli.command()
        @click.pass_context
        def nightly(ctx):
            ctx.forward(prune)
          # ^ calls cli.py:prune
            click.get_current_context().invoke(prune, days=1)
          # ^ calls cli.py:prune
            prune.callback(1)
          # ^ calls cli.py:prune
        class Vault:
            def invoke(self, name): ...
        pass_vault = click.make_pass_decorator(Vault)
        @cli.command()
        @click.pass_context
        @pass_vault
        def restore(vault, ctx):
            vault.invoke(prune)
          # ^ calls cli.py:Vault.invoke
            ctx.invoke(prune)
          # ^ calls cli.py:prune
    """)


def test_a_runner_calls_the_commands_that_its_arguments_name():
    check("""
        #- db.py
        import click
        @click.group()
        def db(): ...
        @db.command("init")
        def create_tables(): ...
        @db.command()
        def drop_all(): ...
        #- cli.py
        import click
        from db import db
        @click.group()
        def cli(): ...
        @cli.command()
        def init(): ...
        cli.add_command(db, name="store")
        #- test_cli.py
        from click.testing import CliRunner
        from cli import cli, init
        def test_all(path):
            runner = CliRunner()
            runner.invoke(cli, ["--config", path, "store", "init"])
          # ^ calls cli.py:cli, db.py:db, db.py:create_tables
            runner.invoke(cli, ["-v", "store", "drop-all", "--yes"])
          # ^ calls cli.py:cli, db.py:db, db.py:drop_all
            runner.invoke(cli, args="init")
          # ^ calls cli.py:cli, cli.py:init
            runner.invoke(init, ["store"])
          # ^ calls cli.py:init
    """)


def test_typer():
    check("""
        #- users.py
        import typer
        app = typer.Typer()
        @app.command()
        def add_user(): ...
          # ^ entry command
        #- single.py
        import typer
        app = typer.Typer()
        @app.command()
        def greet(): ...
        def main(): ...
          # ^ entry command
        typer.run(main)
          # ^ calls single.py:main
        #- cli.py
        import typer, users
        app = typer.Typer()
        app.add_typer(users.app, name="users")
        @app.callback()
        def options(): ...
        #- test_cli.py
        from typer.testing import CliRunner
        import cli, single
        def test_all():
            CliRunner().invoke(cli.app, ["users", "add-user"])
          # ^ calls cli.py:options, users.py:add_user
            CliRunner().invoke(single.app, ["Ann"])
          # ^ calls single.py:greet
    """)
