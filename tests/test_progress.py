import io
import time

from ppilab import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_long_first_step_shows_on_a_terminal_and_nowhere_else(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0.01)
    monkeypatch.setattr(progress, "_TICK_SECONDS", 0.01)
    for _ in progress.counted("Folds", [1], 1):
        time.sleep(0.2)
    assert capsys.readouterr().err == ""

    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    for _ in progress.counted("Folds", [1], 1):
        deadline = time.monotonic() + 30
        while "0/1" not in terminal.getvalue() and time.monotonic() < deadline:
            time.sleep(0.02)
    assert "Folds" in terminal.getvalue() and "0/1" in terminal.getvalue()
