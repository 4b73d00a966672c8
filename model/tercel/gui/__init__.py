"""The desktop program. Only `window` imports tkinter."""
