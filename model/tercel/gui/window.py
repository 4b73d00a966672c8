"""The window: it starts one job at a time, and shows its outcome for as long as that is true."""

import tkinter as tk
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import filedialog, font, ttk

from tercel import SimulatorError
from tercel.falcon.encoding import SIZES
from tercel.falcon.files import PRIVATE_ENDING, PUBLIC_ENDING, SIGNATURE_ENDING
from tercel.gui import jobs
from tercel.gui.engines import Engine
from tercel.gui.fields import GAP, EngineChoice, FileField, place
from tercel.gui.form import Form
from tercel.gui.jobs import Outcome
from tercel.gui.worker import Progress, StoppedError, Worker

_TICK_MILLISECONDS = 50
_COLOURS = {"plain": "black", "good": "#0a5c26", "bad": "#a31212"}
_DEGREES = {f"Falcon-{degree}": degree for degree in SIZES}
_NOTHING = Outcome("")
_CONTROLS = (ttk.Button, ttk.Entry, ttk.Radiobutton)


class Window:
    """Fills `root`. `describe` puts an error into words."""

    def __init__(self, root: tk.Tk, describe: Callable[[Exception], str]) -> None:
        self._root, self._describe = root, describe
        self._worker: Worker[Outcome] | None = None
        self._shown = _NOTHING
        self._closed = False
        root.title("Tercel")
        root.resizable(width=True, height=False)
        root.protocol("WM_DELETE_WINDOW", self._close)
        root.report_callback_exception = lambda _, error, __: self._callback_failed(error)
        style = ttk.Style(root)
        if style.theme_use() == "default":  # X11 has no look of its own.
            style.theme_use("clam")
        style.configure("Note.TLabel", foreground="#444444")
        self._frame = ttk.Frame(root, name="form", padding=3 * GAP)
        self._frame.pack(fill="both", expand=True)
        self._frame.columnconfigure(1, weight=1)
        self._add_fields()
        self._add_actions()
        self._add_outcome()
        self._set_busy(False)
        self._tick()

    def wait(self, seconds: float | None = None) -> bool:
        """Once the window has closed: whether its last job has ended, within that time."""
        if self._worker:
            self._worker.join(seconds)
        return not (self._worker and self._worker.is_alive())

    # ---- Layout

    def _add_fields(self) -> None:
        frame, clear = self._frame, partial(self._show, _NOTHING)
        self._choice = EngineChoice(frame, clear)
        self._drawn = tk.StringVar(frame)
        drawn = ttk.Entry(frame, name="drawn", textvariable=self._drawn, width=34, state="readonly")
        draw = ttk.Button(frame, name="draw", text="Draw", command=partial(self._run, jobs.draw))
        place(ttk.Label(frame, text="Random bytes"), drawn, draw)
        self._degree = ttk.Combobox(frame, name="degree", values=list(_DEGREES), state="readonly")
        self._degree.current(0)
        make = ttk.Button(frame, name="make_key", text="Make…", command=self._make_key)
        place(ttk.Label(frame, text="New key"), self._degree, make)
        self._private_key = FileField(frame, "Private key", clear)
        self._public_key = FileField(frame, "Public key", clear)
        self._file = FileField(frame, "File", clear)
        self._signature = FileField(frame, "Signature", clear)
        self._public_key.follow(self._private_key, _public_name)
        self._signature.follow(self._file, lambda name: name and name + SIGNATURE_ENDING)

    def _add_actions(self) -> None:
        row = ttk.Frame(self._frame, name="actions")
        row.grid(columnspan=3, sticky="ew", pady=2 * GAP)
        row.columnconfigure(2, weight=1)
        sign = ttk.Button(row, name="sign", text="Sign", command=partial(self._run, jobs.sign))
        verify = ttk.Button(
            row, name="verify", text="Verify", command=partial(self._run, jobs.verify)
        )
        self._bar = ttk.Progressbar(row, name="bar", maximum=1)
        self._stop = ttk.Button(row, name="stop", text="Stop", command=self._ask_to_stop)
        place(sign, verify, self._bar, self._stop)
        widgets = (*self._frame.winfo_children(), sign, verify)
        self._controls = [widget for widget in widgets if isinstance(widget, _CONTROLS)]

    def _add_outcome(self) -> None:
        self._bold = font.nametofont("TkDefaultFont", self._root).copy()
        self._bold.configure(weight="bold")
        self._frame.update_idletasks()
        width = self._frame.winfo_reqwidth()
        self._root.minsize(width, 0)
        label = partial(ttk.Label, self._frame, wraplength=width - 10 * GAP)
        self._verdict = label(name="verdict", font=self._bold)
        self._timing = label(name="timing", style="Note.TLabel")
        for each in (self._verdict, self._timing):
            each.grid(columnspan=3, sticky="nw", padx=GAP)
        # Room for the two lines of the time, so that the window keeps its size.
        row = self._timing.grid_info()["row"]
        self._frame.rowconfigure(row, minsize=2 * self._bold.metrics("linespace") + 2 * GAP)

    # ---- What the user asks for

    def _make_key(self) -> None:
        # The dialog must not offer to overwrite, since the job would refuse.
        if name := filedialog.asksaveasfilename(
            parent=self._root, title="A name for the new key", confirmoverwrite=False
        ):
            if Path(name).suffix in (PRIVATE_ENDING, PUBLIC_ENDING):
                name = str(Path(name).with_suffix(""))
            degree = _DEGREES[self._degree.get()]
            self._start(partial(jobs.make_key, self._choice.engine(), name, degree))

    def _run(self, job: Callable[[Engine, Form, Progress], Outcome]) -> None:
        fields = (self._private_key, self._public_key, self._file, self._signature)
        self._start(partial(job, self._choice.engine(), Form(*(each.path for each in fields))))

    def _ask_to_stop(self) -> None:
        if self._worker:
            self._worker.progress.stop.set()
            self._show(Outcome("Stopping…"))

    def _close(self) -> None:
        self._ask_to_stop()
        self._closed = True
        self._root.after_cancel(self._timer)
        self._root.destroy()

    # ---- The job

    def _start(self, job: Callable[[Progress], Outcome]) -> None:
        self._set_busy(True)
        self._show(Outcome("Working…", timing="The first use of a simulator compiles it."))
        self._worker = Worker(job)
        self._worker.start()

    def _tick(self) -> None:
        self._timer = self._root.after(_TICK_MILLISECONDS, self._tick)
        if worker := self._worker:
            if worker.is_alive():
                self._bar["value"] = worker.progress.done_bytes / (worker.progress.total_bytes or 1)
                if worker.progress.cycles:
                    self._timing["text"] = f"{worker.progress.cycles:,} cycles so far"
            else:
                self._finish(worker)
        # In the same tick, so that a verdict on a file that changed meanwhile is never drawn.
        if changed := self._shown.basis.changed():
            self._show(Outcome(f"{changed.name} has changed, so the last result no longer holds."))

    def _finish(self, worker: Worker[Outcome]) -> None:
        self._worker = None
        self._set_busy(False)
        try:
            outcome = worker.future.result()
        except StoppedError:
            outcome = Outcome("Stopped. Nothing was written.")
        except (ValueError, OSError, SimulatorError) as error:
            outcome = Outcome(f"Error: {self._describe(error)}", "bad")
        if outcome.drawn:
            self._drawn.set(outcome.drawn.hex())
        if outcome.new_key:
            self._private_key.set(outcome.new_key.private_key)
            self._public_key.set(outcome.new_key.public_key)
        self._show(outcome)

    def _callback_failed(self, error: BaseException) -> None:
        if self._closed:  # A dialog that was open has gone with the window.
            return
        if isinstance(error, KeyboardInterrupt):
            self._close()
        else:
            traceback.print_exception(error)
            self._show(Outcome(f"Unexpected error: {type(error).__name__}: {error}", "bad"))

    def _set_busy(self, busy: bool) -> None:
        for control in self._controls:
            control.state(["disabled" if busy else "!disabled"])
        self._stop.state(["!disabled" if busy else "disabled"])
        self._bar["value"] = 0

    def _show(self, outcome: Outcome) -> None:
        self._shown = outcome
        self._verdict.configure(text=outcome.text, foreground=_COLOURS[outcome.tone])
        self._timing["text"] = outcome.timing


def _public_name(private: str) -> str:
    stem = private.removesuffix(PRIVATE_ENDING)
    return "" if stem == private else stem + PUBLIC_ENDING
