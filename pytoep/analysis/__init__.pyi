from ._judging import review as review
from ._results import Decision as Decision
from ._results import Performance as Performance
from ._review import Review as Review
