"""The judge of a request, for the tools that look inside the engine."""

from blendgen.engine import stages
from blendgen.engine.ranking.judge import Judge
from blendgen.engine.request import Request


def judge_of(request: Request) -> Judge:
    readings, weighing = stages.understand(request)
    return Judge(weighing.request, readings, weighing.palette())
