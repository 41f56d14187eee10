"""The application: the page, the API, and the status that each error gets."""

import mimetypes
import sqlite3
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from blendgen.adviser import Adviser
from blendgen.errors import InputError
from blendgen.glossary.clearance import UnfitError
from blendgen.glossary.project import Project
from blendgen.glossary.store import StaleError, UnknownEntryError
from blendgen.web.guard import Guard, failure
from blendgen.web.routes import advice, cast, decisions, history, suggestions

STATIC = Path(__file__).with_name("static")


def create_app(project: Project, token: str, adviser: Adviser | None = None) -> FastAPI:
    """The workbench on a project, for those who hold the token."""
    app = FastAPI(
        title="blendgen workbench",
        version=version("blendgen"),
        openapi_url="/api/openapi.json",
        # Both of these pages load their scripts from the network.
        docs_url=None,
        redoc_url=None,
        # Left on, a setting in the environment could send errors, which quote names, elsewhere.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    app.state.project, app.state.adviser = project, adviser
    app.state.is_stopping = lambda: False
    app.add_middleware(Guard, token=token)
    for routes in (cast, decisions, history, suggestions, advice):
        app.include_router(routes.router, prefix="/api")

    # Windows may have registered another type, with which browsers refuse a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    def page() -> Response:
        return FileResponse(STATIC / "index.html")

    @app.exception_handler(InputError)
    def bad_input(request: Request, error: InputError) -> Response:
        return failure(_status(error, project), str(error))

    @app.exception_handler(UnfitError)
    def unfit(request: Request, error: UnfitError) -> Response:
        return failure(422, str(error), faults=error.faults)

    @app.exception_handler(RequestValidationError)
    def bad_request(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return failure(422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}")

    return app


def _status(error: InputError, project: Project) -> int:
    if isinstance(error, StaleError):
        return 409
    if isinstance(error, UnknownEntryError):
        return 404
    # A full disk or a moved file is no fault of the request, which may work if it is sent again.
    if isinstance(error.__cause__, sqlite3.OperationalError) or not project.path.exists():
        return 503
    return 422
