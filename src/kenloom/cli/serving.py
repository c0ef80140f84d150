"""The commands that start the web server."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DATA = Path("kenloom-data")

Data = Annotated[Path, typer.Option(help="The folder for accounts and answers.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 picks a free one.")]


def serve(
    courses: Annotated[
        list[Path] | None,
        typer.Argument(metavar="COURSE", help="Course folders, besides those in DATA/courses."),
    ] = None,
    data: Data = DEFAULT_DATA,
    port: Port = 8000,
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to let other computers in.")] = "127.0.0.1",
    url: Annotated[
        str, typer.Option(help="The public address behind a proxy: https://learn.example.org.")
    ] = "",
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="A proxy, or a network of them, whose X-Forwarded headers are believed. "
            "With --url, the default is this computer.",
        ),
    ] = None,
    trust_network: Annotated[
        bool,
        typer.Option(
            "--trust-network", help="Let teachers sign in from other computers without HTTPS."
        ),
    ] = False,
    workers: Annotated[int, typer.Option(min=1, max=64, help="How many processes serve.")] = 1,
    log_requests: Annotated[
        bool, typer.Option("--log-requests", help="Log each request, and not only problems.")
    ] = False,
) -> None:
    """Serve courses to a class in the browser, and to applications over HTTP.

    Set DATABASE_URL to keep the data in PostgreSQL.
    """
    from kenloom.web.deployment import Deployment
    from kenloom.web.server import run

    asked = Deployment(
        courses=[str(folder) for folder in courses or ()],
        data=str(data),
        host=host,
        port=port,
        url=url,
        proxies=proxy or [],
        trust_network=trust_network,
        log_requests=log_requests,
    )
    run(asked, workers=workers, announce=typer.echo)


def demo(
    data: Annotated[
        Path | None, typer.Option(help="The demo's folder; by default, in your user data.")
    ] = None,
    port: Port = 8000,
) -> None:
    """Try Kenloom in the browser, on the bundled courses."""
    from platformdirs import user_data_path

    from kenloom.web.deployment import Deployment
    from kenloom.web.server import run

    asked = Deployment(
        data=str(data or user_data_path("kenloom") / "demo"),
        database_url="",  # One that happens to be set may be a real school's, or another program's.
        port=port,
        demo=True,
    )
    run(asked, announce=typer.echo)
