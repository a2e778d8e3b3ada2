"""One thing that the hook has to say, which can be told at several lengths."""


class Topic:
    def __init__(self, fact: str, tellings: list[list[str]], command: str) -> None:
        self.fact = fact  # the same for as long as the answer has not changed
        self.tellings = tellings  # lines of sanitised text; the fullest telling comes first
        self.command = command  # the arguments of `graphify` that give the rest


def counted(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count} {noun}{'es' if noun.endswith('s') else 's'}"
