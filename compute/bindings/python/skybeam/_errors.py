"""What the package raises and warns."""


class Error(RuntimeError):
    """A job has failed."""


class InputError(Error, ValueError):
    """A file or a parameter is at fault. The message names it, and the remedy."""


class JobWarning(UserWarning):
    """A job has gone on past something that its user should know of."""
