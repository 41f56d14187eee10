"""What stands in the way of a French name's approval."""

from collections.abc import Sequence

from blendgen.engine.request import check_name
from blendgen.errors import InputError
from blendgen.values import Severity


class UnfitError(InputError):
    """The checks stopped an approval. Nothing was written."""

    def __init__(self, french: str, faults: Sequence[str]) -> None:
        super().__init__(f"{french} was not approved. {' '.join(faults)}")
        self.faults = tuple(faults)


def faults_of(
    french: str, words: Sequence[str], taken: tuple[str, ...], max_length: int | None
) -> list[str]:
    """The severe findings, with those that only a name's words reveal."""
    from blendgen.engine.checks import Checker  # numpy is slow to import

    try:
        check_name(french)
    except InputError as error:
        return [f"It cannot be checked: {error}."]
    [findings] = Checker(taken, max_length).findings([french], parts=[words])
    return [finding.message for finding in findings if finding.severity is Severity.SEVERE]
