from collections.abc import Callable

class Outcome:
    json: str
    def project(self) -> str: ...

def run(
    command: str,
    options: str,
    inputs: dict[str, tuple[str, bytes]],
    classifier: Callable[[bytes, list[int], bytes], list[int]] | None,
    workers: int,
    progress: Callable[[float | None], None],
) -> Outcome: ...
def game(file: bytes) -> str: ...
