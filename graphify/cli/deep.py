"""What `graphify build --deep` does and prints once the structural build is whole."""

import os
import sys

import click

from graphify.cli.printing import say, warn
from graphify.deep.client import REPLY_TOKENS
from graphify.deep.endpoint import Endpoint
from graphify.deep.run import Outcome, Plan
from graphify.pipeline import run
from graphify.pipeline.outputs import DEEP_REPORT
from graphify.render.report_text import count
from graphify.store.analysis import load_placements
from graphify.store.database import reading
from graphify.store.deep_cache import load_findings
from graphify.store.errors import explaining_damage
from graphify.system.errors import GraphifyError

_MOST_FAILURES_SHOWN = 8


def show_plan(built: run.BuildResult, endpoint: Endpoint, cap: int) -> None:
    plan = Plan(built.root, built.out, endpoint)
    for topic, instructions in {each.topic: each.instructions for each in plan.pending}.items():
        say("", f"== Instructions sent with each request for {topic}", *instructions.split("\n"))
    for request in plan.pending:
        say("", f"== {request.title}: about {request.tokens:,} tokens", *request.text.split("\n"))
    say("", _intent(plan, endpoint, cap), "Nothing was sent.")


def deepen(
    built: run.BuildResult, endpoint: Endpoint, cap: int, timeout: float, *, quiet: bool
) -> None:
    plan = Plan(built.root, built.out, endpoint)
    if not quiet:
        say("", _intent(plan, endpoint, cap))
    is_watched = not quiet and sys.stderr.isatty()

    def show(done: int) -> None:
        if is_watched:
            click.echo(f"Asking {done + 1} of {len(plan.pending)}\r", nl=False, err=True)

    outcome = plan.carry_out(cap, timeout, show)
    run.build(built.root, built.out)
    if not quiet:
        say(*_account(built.out, outcome, cap))
    for failure in outcome.failures[:_MOST_FAILURES_SHOWN]:
        warn(failure)
    if outcome.stopped or outcome.failures:
        cause = outcome.stopped or f"{count(len(outcome.failures), 'request')} failed"
        raise GraphifyError(
            f"{cause.rstrip('.')}. The structural outputs are whole, and another run asks only"
            " what is missing."
        )


def _intent(plan: Plan, endpoint: Endpoint, cap: int) -> str:
    if not plan.pending:
        return f"Deep mode: nothing to ask {endpoint.model}; {len(plan.cached):,} cached."
    return (
        f"Deep mode: {count(len(plan.pending), 'request')} for {endpoint.model} at"
        f" {endpoint.host} ({len(plan.cached):,} more cached): about"
        f" {sum(each.tokens for each in plan.pending):,} tokens, and at most {REPLY_TOKENS:,} in"
        f" each reply. The cap is {cap:,}."
    )


def _account(out: str, outcome: Outcome, cap: int) -> list[str]:
    with explaining_damage(out), reading(out) as db:
        findings = load_findings(db, load_placements(db))
    lines = []
    if outcome.tokens:
        lines.append(
            f"{count(outcome.answered, 'request')} answered, for {outcome.tokens:,} tokens."
        )
    if outcome.dropped:
        lines.append(f"Dropped {count(outcome.dropped, 'link')} that failed the checks.")
    if outcome.over_cap:
        lines.append(
            f"Stopped at the cap of {cap:,} tokens with {count(outcome.over_cap, 'request')} left;"
            " run it again, or raise --max-tokens."
        )
    if findings.summaries or findings.edges:
        lines.append(
            f"{count(len(findings.summaries), 'subsystem')} summarised and"
            f" {count(len(findings.edges), 'semantic edge')}: {os.path.join(out, DEEP_REPORT)}"
        )
    return lines
