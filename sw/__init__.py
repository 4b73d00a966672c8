"""The C driver and the Falcon glue. Only `check` holds Python."""
