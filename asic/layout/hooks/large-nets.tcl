# The tool's repair times a net anew whenever it resizes one of its sinks, which takes hours on Keccak's
# selector. So a net that large is first split among buffers.
source $::env(HOOKS)/common.tcl
source $::env(HOOKS)/clusters.tcl

foreach net [[block] getNets] {
  set driver [$net getFirstOutput]
  if {[llength [$net getITerms]] < 1000 || $driver eq "NULL" || [port_of $driver] eq "GCLK"} continue
  foreach sinks [clusters [placed [sinks_of $net]]] {
    set name split_[incr number]
    set buffer [add_cell buf_4 $name [centre_of $sinks]]
    set branch [odb::dbNet_create [block] $name.net]
    connect_all $sinks $branch
    [$buffer findITerm A] connect $net
    [$buffer findITerm X] connect $branch
  }
}
