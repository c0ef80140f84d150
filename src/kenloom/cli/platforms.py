"""The commands for xAPI and LTI."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kenloom.cli.serving import DEFAULT_DATA, Data
from kenloom.cli.tables import echo_table
from kenloom.errors import KenloomError

if TYPE_CHECKING:
    from kenloom.course import Course

commands = typer.Typer()
_xapi = typer.Typer(no_args_is_help=True, help="Bring xAPI statements in, and send events out.")
_lti = typer.Typer(no_args_is_help=True, help="Connect Moodle, Canvas or another LMS by LTI 1.3.")
commands.add_typer(_xapi, name="xapi")
commands.add_typer(_lti, name="lti")

Folder = Annotated[Path, typer.Argument(metavar="COURSE", help="The course's folder.")]
_REASONS_SHOWN = 20


@_xapi.command("import")
def import_(
    course: Folder,
    file: Annotated[Path, typer.Argument(help="Statements, as JSON or JSON Lines.")],
    data: Data = DEFAULT_DATA,
) -> None:
    """Keep a file's statements, and count the results that map to items."""
    opened = _open_course(course, data, create=True)
    from kenloom.web.processes import collect_garbage_rarely
    from kenloom.web.xapi.finding import list_activities
    from kenloom.web.xapi.importing import import_file

    collect_garbage_rarely()
    tally = import_file(file, opened)
    for reason in tally.skipped[:_REASONS_SHOWN]:
        typer.echo(f"Skipped. {reason}", err=True)
    typer.echo(
        f"New statements: {tally.new}. Counted as answers: {tally.answers}. "
        f"Voided: {tally.voided}. Skipped: {len(tally.skipped)}."
    )
    if unmapped := sum(bool(each.results and not each.item) for each in list_activities(opened)):
        typer.echo(
            f"Activities with results but no item: {unmapped}. See `kenloom xapi activities`."
        )


@_xapi.command()
def activities(course: Folder, data: Data = DEFAULT_DATA) -> None:
    """List the activities that statements name. Those with no item come first."""
    opened = _open_course(course, data)
    from kenloom.web.xapi.finding import list_activities

    rows = [
        (each.item or "(none)", each.results, each.statements, each.activity, each.name[:60])
        for each in list_activities(opened)
    ]
    echo_table(
        ("item", "results", "statements", "activity", "name"), rows, "No statements have come."
    )


@_xapi.command()
def recount(course: Folder, data: Data = DEFAULT_DATA) -> None:
    """Count the kept results whose activities have been given an item since they came."""
    opened = _open_course(course, data)
    from kenloom.web.xapi import receiving

    typer.echo(f"Counted as answers: {receiving.recount(opened)}.")


@_xapi.command()
def learners(course: Folder, data: Data = DEFAULT_DATA) -> None:
    """List the actors of statements, with the learner id that each has in Kenloom."""
    opened = _open_course(course, data)
    from kenloom.web.xapi.finding import list_actors

    rows = [(key, actor.identifier, actor.name or "") for key, actor in list_actors(opened).items()]
    echo_table(("learner", "actor", "name"), rows, "No statements have come.")


@_xapi.command()
def export(
    course: Folder,
    out: Annotated[Path | None, typer.Option(help="The JSON file to write.")] = None,
    to: Annotated[str, typer.Option(help="The xAPI endpoint of a record store.")] = "",
    user: Annotated[str, typer.Option(help="The user name or key there.")] = "",
    password: Annotated[
        str, typer.Option(envvar="KENLOOM_LRS_PASSWORD", help="The password or secret there.")
    ] = "",
    home: Annotated[str, typer.Option(help="The homePage of learners' accounts.")] = "",
    data: Data = DEFAULT_DATA,
) -> None:
    """Write a course's events as statements, or send them to a learning record store."""
    if bool(out) == bool(to):
        raise KenloomError("Give either --out FILE or --to ENDPOINT.")
    opened = _open_course(course, data)
    from kenloom.web.xapi import exporting

    statements = exporting.export_statements(opened, home)
    if out:
        typer.echo(f"Statements written: {exporting.write_statements(statements, out)}.")
    else:
        typer.echo(f"Statements sent: {exporting.send_statements(statements, to, user, password)}.")


@_lti.command()
def invite(
    sites: Annotated[
        list[str], typer.Argument(metavar="SITE...", help="Where people open the LMS.")
    ],
    url: Annotated[str, typer.Option(help="Kenloom's public address, as given to `serve`.")],
    data: Data = DEFAULT_DATA,
) -> None:
    """Print an address that registers Kenloom when the LMS's administrator pastes it."""
    _open(data, create=True)
    from kenloom.web.lti import registration

    typer.echo(registration.invite(sites, url))
    typer.echo("Paste it into the LMS as a new tool's URL. It works once, within 7 days.", err=True)


@_lti.command()
def add(
    sites: Annotated[
        list[str], typer.Argument(metavar="SITE...", help="Where people open the LMS.")
    ],
    client_id: Annotated[str, typer.Option(help="The id that the LMS gave Kenloom.")],
    deployment: Annotated[list[str], typer.Option(help="A deployment id; may be repeated.")],
    moodle: Annotated[bool, typer.Option("--moodle", help="Use Moodle's addresses.")] = False,
    canvas: Annotated[bool, typer.Option("--canvas", help="Use Canvas's addresses.")] = False,
    issuer: Annotated[str, typer.Option(help="The platform's id (iss).")] = "",
    auth_url: Annotated[str, typer.Option(help="Its authentication request URL.")] = "",
    token_url: Annotated[str, typer.Option(help="Its access token URL.")] = "",
    keys_url: Annotated[str, typer.Option(help="Its public key set URL.")] = "",
    audience: Annotated[str, typer.Option(help="For token requests, if not the token URL.")] = "",
    data: Data = DEFAULT_DATA,
) -> None:
    """Register a platform, or add deployments and sites to a registered one."""
    given = [issuer, auth_url, token_url, keys_url]
    if (moodle and canvas) or not (moodle or canvas or all(given)):
        raise KenloomError(
            "Give --moodle, --canvas, or all of --issuer, --auth-url, --token-url and --keys-url."
        )
    _open(data, create=True)
    from kenloom.web.lti import platforms
    from kenloom.web.outside import secure_url

    usual = (platforms.canvas_at if canvas else platforms.moodle_at)(secure_url(sites[0]))
    addresses = platforms.Addresses(*(a or b for a, b in zip(given, usual, strict=True)))
    platform = platforms.register(addresses, client_id, deployment, sites, audience)
    typer.echo(f"Platform {platform.pk} is registered, with the issuer {platform.issuer}.")


@_lti.command("list")
def list_(data: Data = DEFAULT_DATA) -> None:
    """List the registered platforms."""
    _open(data)
    from kenloom.web.lti.platforms import list_platforms

    rows = [
        (
            each.pk,
            " ".join(each.sites),
            each.issuer,
            each.client_id,
            " ".join(each.deployments or ["(any)"]),
        )
        for each in list_platforms()
    ]
    header = "number", "sites", "issuer", "client id", "deployments"
    echo_table(header, rows, "There are no platforms. `kenloom lti invite` starts one.")


@_lti.command()
def remove(
    number: Annotated[int, typer.Argument(min=1, max=10**9, help="From `kenloom lti list`.")],
    data: Data = DEFAULT_DATA,
) -> None:
    """Stop a platform's launches and grades. Its learners' histories stay."""
    _open(data)
    from kenloom.web.lti.platforms import remove_platform

    remove_platform(number)
    typer.echo("Removed.")


@_lti.command()
def grades(
    resend: Annotated[
        bool, typer.Option("--resend", help="Work every grade out afresh, and send it.")
    ] = False,
    data: Data = DEFAULT_DATA,
) -> None:
    """List the grades that wait to be sent, and why."""
    _open(data)
    from kenloom.web.lti.grades import list_waiting, resend_grades

    if resend:
        typer.echo(f"Grades that the server will send again: {resend_grades()}.")
        return
    header = "activity", "name", "user", "failures", "last error"
    echo_table(header, list_waiting(), "No grades are waiting.")


@_lti.command()
def rotate(data: Data = DEFAULT_DATA) -> None:
    """Sign with a new key. The last one stays published until the next rotation."""
    _open(data)
    from kenloom.web.lti import signing

    signing.rotate()
    typer.echo("Kenloom signs with a new key. Platforms will fetch it by themselves.")


def _open(data: Path, *, create: bool = False) -> None:
    from kenloom.web.setup import open_data, require_data

    if not create:
        require_data(data)
    open_data(data)


def _open_course(folder: Path, data: Path, *, create: bool = False) -> "Course":
    from kenloom.course import load_course

    course = load_course(folder)
    _open(data, create=create)
    return course
