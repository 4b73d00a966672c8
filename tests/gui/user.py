"""Someone at the window, who has only its widgets to go by."""

import time
from pathlib import Path

MESSAGE = b"Dear Bob, the falcon has landed.\n"
VALID = "The signature is valid."
DIALOG = ".__tk_filedialog"
_PATIENCE_SECONDS = 600  # The first test may have to compile a simulator.


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


class User:
    def __init__(self, root):
        self.root, self.closed = root, False
        root.update()

    def __getitem__(self, name):
        form = self.root.children["form"]
        return (form.children | form.children["actions"].children)[name]

    def reads(self, name="verdict"):
        return str(self[name]["text"])

    def type(self, **texts):
        for name, text in texts.items():
            self[name].delete(0, "end")
            self[name].insert(0, text)

    def click(self, name):
        self.root.update()
        for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>", "<Leave>"):
            self[name].event_generate(event, x=5, y=5)

    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"the window still says {self.reads()!r}"
            self.root.tk.dooneevent()

    def result(self):
        self.until(lambda: self["stop"].instate(["disabled"]))
        return self.reads()

    def run(self, button):
        self.click(button)
        return self.result()

    def in_dialog(self, button, act):
        """Open Tk's own file dialog with the button, and act once it waits for the user."""

        def look():
            if self.root.tk.eval("grab current").endswith(DIALOG):
                act(f"{self.root.tk.eval('grab current')}.contents.f2")
            else:
                self.root.after(10, look)

        self.root.after(10, look)
        self[button].invoke()

    def pick(self, button, name):
        """Without a name, cancel."""

        def answer(row):
            self.root.tk.call(f"{row}.ent", "delete", 0, "end")
            self.root.tk.call(f"{row}.ent", "insert", 0, name)
            self.root.tk.call(f"{row}.ok" if name else f"{row}.cancel", "invoke")

        self.in_dialog(button, answer)

    def close(self):
        """As the window manager does."""
        self.closed = True
        self.root.tk.call(self.root.protocol("WM_DELETE_WINDOW"))
