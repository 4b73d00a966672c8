"""Reading files as people really save them, and writing files without losing any."""
