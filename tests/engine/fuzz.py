"""Ways for stored JSON to go wrong."""

import json
from copy import deepcopy

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

ODD = [
    None,
    True,
    -1,
    0,
    1,
    3,
    10**30,
    1.5,
    float("nan"),
    "",
    "x",
    "AS",
    "\ud800",
    [],
    [[]],
    {},
    {"a": []},
]


def paths(value, path=()):
    children = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from paths(child, (*path, key))


@st.composite
def damaged(draw, data):
    """The data as text, with one value replaced or removed, or with the text itself spoiled."""
    if draw(st.integers(0, 4)) == 0:
        text = json.dumps(data)
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 9999)) :]
    data = holder = deepcopy(data)
    *way, last = draw(st.sampled_from(list(paths(data))))
    for key in way:
        holder = holder[key]
    if draw(st.integers(0, 4)) == 0:
        del holder[last]
    else:
        holder[last] = draw(st.sampled_from(ODD))
    return json.dumps(data)


FOR_MACHINES = settings(
    deadline=None,
    derandomize=True,
    database=None,
    phases=[Phase.generate],  # shrinking a failure takes minutes
    suppress_health_check=list(HealthCheck),
)
