"""The one way in which bad input is turned down."""


class Refusal(Exception):
    """Names its cause by a catalogue key, so that it can be told in either language.

    A detail may itself be a Refusal: the cause within the cause.
    """

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details
