"""The commands on a whole cast."""

import typer

from blendgen.commands import batch, project, project_files

app = typer.Typer()
app.command()(batch.batch)

projects = typer.Typer(no_args_is_help=True, help="Keep a cast and its decisions in one file.")
projects.add_typer(project_files.app)
projects.add_typer(project.app)
app.add_typer(projects, name="project")
