from collections.abc import Callable

class Refused(ValueError): ...

class Finished:
    json: str
    def project(self) -> str: ...

def run(
    command: str,
    options: str,
    name: str,
    inputs: dict[str, bytes],
    classifier: Callable[[bytes, list[int], bytes], list[int]] | None,
    progress: Callable[[float | None], None],
) -> Finished: ...
def game(file: bytes) -> str: ...
