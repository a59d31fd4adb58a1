"""Work that is spread over any ``concurrent.futures`` executor."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

# An executor does not say how many workers it has. This many tasks keep a large one busy.
MAX_PENDING = 1024


def in_order(
    executor: Executor | None, work: Callable[[Task], Result], tasks: Iterable[Task]
) -> Generator[Result, None, None]:
    """Yield the results in order, with a limited number of tasks submitted ahead.

    Closing the generator cancels the other tasks. Without an executor they run on this thread.
    """
    if executor is None:
        yield from map(work, tasks)
        return
    pending: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            pending.append(executor.submit(work, task))
            if len(pending) == MAX_PENDING:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
