"""The window's rows: one that names a file, and those that choose the engine."""

import os
import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from tkinter import filedialog, ttk

from serial.tools import list_ports

from tercel.gui.engines import CORES, DEFAULT_CORE, Engine, SerialEngine, SimulatedEngine

GAP = 3


def place(*widgets: tk.Widget) -> None:
    """As the next row of their parent's grid, from the left."""
    row = widgets[0].master.grid_size()[1]
    for column, widget in enumerate(widgets):
        widget.grid(row=row, column=column, sticky="ew", padx=GAP, pady=GAP)


def on_change(variable: tk.Variable, call: Callable[[], object]) -> None:
    variable.trace_add("write", lambda *_: call())


class FileField:
    def __init__(self, parent: ttk.Frame, label: str, changed: Callable[[], None]) -> None:
        self._label = label
        self._text = tk.StringVar(parent)
        self._suggestion = ""
        name = label.lower().replace(" ", "_")
        self._entry = ttk.Entry(parent, name=name, textvariable=self._text, width=30)
        browse = ttk.Button(parent, name=f"browse_{name}", text="Browse…", command=self._browse)
        place(ttk.Label(parent, text=label), self._entry, browse)
        on_change(self._text, changed)

    @property
    def path(self) -> Path | None:
        text = self._text.get()
        return Path(os.path.expanduser(text)) if text else None  # noqa: PTH111 (Path's can raise)

    def set(self, path: Path | str | None) -> None:
        self._text.set(str(path or ""))
        self._entry.xview("end")  # Of a long path, the end says most.

    def follow(self, leader: "FileField", suggest: Callable[[str], str]) -> None:
        """Take a name from the leader's, unless the user has given another."""

        def update() -> None:
            untouched = self._text.get() in ("", self._suggestion)
            self._suggestion = suggest(leader._text.get())
            if untouched:
                self.set(self._suggestion)

        on_change(leader._text, update)

    def _browse(self) -> None:
        if name := filedialog.askopenfilename(parent=self._entry, title=self._label):
            self.set(name)


class EngineChoice:
    def __init__(self, parent: ttk.Frame, changed: Callable[[], None]) -> None:
        self._on_port = tk.BooleanVar(parent, False)
        self._core, self._port = tk.StringVar(parent, DEFAULT_CORE), tk.StringVar(parent)
        cores = ttk.Combobox(
            parent, name="core", textvariable=self._core, values=CORES, state="readonly"
        )
        self._ports = ttk.Combobox(
            parent, name="port", textvariable=self._port, postcommand=self._list_ports
        )
        for text, box, value in (("Simulator", cores, False), ("Serial port", self._ports, True)):
            name = f"use_{box.winfo_name()}"
            button = ttk.Radiobutton(
                parent, name=name, text=text, variable=self._on_port, value=value
            )
            button.lower(box)  # The Tab key goes by the order of stacking.
            place(button, box)
        self._caution = ttk.Label(parent, name="caution", style="Note.TLabel")
        self._caution.grid(column=1, columnspan=2, sticky="w", padx=GAP, pady=(0, 3 * GAP))
        self._warn()
        on_change(self._core, lambda: self._on_port.set(False))
        on_change(self._port, lambda: self._on_port.set(True))
        on_change(self._on_port, self._warn)
        on_change(self._on_port, changed)

    def engine(self) -> Engine:
        if self._on_port.get():
            return SerialEngine(self._port.get().strip())
        return SimulatedEngine(self._core.get())

    def _warn(self) -> None:
        self._caution["text"] = self.engine().caution

    def _list_ports(self) -> None:
        """Each time that the list opens, since a board may have been plugged in."""
        self._ports["values"] = [port.device for port in sorted(list_ports.comports())]
