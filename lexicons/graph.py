"""Links as sparse matrices while the packs are being built."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy import sparse

from blendgen.arrays import Array

Graph = Any
"""A scipy CSR array: a row for each source word, a column for each target."""
Edge = tuple[int, int, float]


def graph(edges: Iterable[Edge], sources: int, targets: int) -> Graph:
    """The weights of repeated edges add up."""
    rows, columns, weights = zip(*edges, strict=True)
    return sparse.csr_array((weights, (rows, columns)), (sources, targets), dtype=np.float32)


def row_maxima(links: Graph) -> Array:
    return np.maximum(links.max(axis=1).toarray().ravel(), 1e-9)


def scaled(links: Graph, rows: Array | float = 1.0, columns: Array | float = 1.0) -> Graph:
    return sparse.csr_array(links * np.reshape(rows, (-1, 1)) * np.reshape(columns, (1, -1)))


def strongest(links: Graph, most: int, least: float = 0.04) -> Graph:
    """Each row's strongest links, in that order."""
    edges = links.tocoo()
    order = np.lexsort((edges.col, -edges.data, edges.row))
    rows, columns, weights = edges.row[order], edges.col[order], edges.data[order]
    kept = (np.arange(len(rows)) - np.searchsorted(rows, rows) < most) & (weights >= least)
    starts = np.searchsorted(rows[kept], np.arange(links.shape[0] + 1))
    return sparse.csr_array((weights[kept], columns[kept], starts), links.shape)


def arrays(links: Graph, most: int) -> dict[str, Array]:
    """The fields of a `Links`."""
    kept = strongest(links, most)
    return {
        "starts": kept.indptr.astype(np.int32),
        "targets": kept.indices.astype(np.int32),
        # Sixty-four levels are more than the evidence tells apart, and compress well.
        "strengths": (np.round(np.minimum(kept.data, 1) * 63) * 4 + 3).astype(np.uint8),
    }
