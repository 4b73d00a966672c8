# List every cell with its place, for the areas and the picture, and write the netlist for LVS.
source $::env(HOOKS)/common.tcl
read_db $::env(RESULTS)/6_final.odb
set listing [open cells.txt w]
foreach instance [[block] getInsts] {
  set box [$instance getBBox]
  dict set masters [$instance getMaster] {}
  set on_clock 0
  foreach pin [$instance getITerms] {
    set net [$pin getNet]
    if {[$pin isOutputSignal] && $net ne "NULL" && [$net getSigType] eq "CLOCK"} { set on_clock 1 }
  }
  puts $listing "[$instance getName] [[$instance getMaster] getName] $on_clock\
    [$box xMin] [$box yMin] [$box xMax] [$box yMax]"
}
close $listing

# For LVS every master is a black box, with its pins in the order of its LEF.
set boxes [open boxes.spice w]
foreach master [dict keys $masters] {
  puts $boxes ".subckt [$master getName] [join [lmap pin [$master getMTerms] { $pin getName }]]\n.ends"
}
close $boxes
write_cdl -masters boxes.spice design.spice
