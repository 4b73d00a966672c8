# The buffers that the tool's own repair would not choose well.
source $::env(HOOKS)/macro-drivers.tcl
source $::env(HOOKS)/large-nets.tcl
