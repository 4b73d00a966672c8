# Make the clock gates the leaves of the tree: each is copied until it can drive its registers itself.
#
# The tool would build a tree behind every gate, and then delay the short ones. That takes twice the
# power. Here every register is one gate from the trunk, which is all that the tool builds.
source $::env(HOOKS)/common.tcl
source $::env(HOOKS)/clusters.tcl

proc is_gate {instance} { return [string match [cell dlclkp*] [[$instance getMaster] getName]] }

# Gives these pins gates of their own, which `enable` opens, or which are always open. Returns their nets.
proc add_gates {name pins trunk enable} {
  set number 0
  return [lmap sinks [clusters [placed $pins]] {
    # A weaker gate for a lighter load keeps their delays alike.
    set load [load_ff $sinks]
    set gate [add_cell dlclkp_[expr {$load < 30 ? 1 : $load < 65 ? 2 : 4}] $name.[incr number] [centre_of $sinks]]
    set opens $enable
    if {$enable eq ""} {
      set opens [odb::dbNet_create [block] $name.$number.open]
      [[add_cell conb_1 $name.$number.tie [centre_of $sinks]] findITerm HI] connect $opens
    }
    set leaf [odb::dbNet_create [block] clock_leaf_[$gate getId]]
    $leaf setSigType CLOCK
    foreach {port net} [list CLK $trunk GATE $opens GCLK $leaf] { [$gate findITerm $port] connect $net }
    connect_all $sinks $leaf
    set leaf
  }]
}

# The trunk starts at the port, or behind the gate that stops a whole core.
set trunk [[block] findNet CLK]
if {[llength [sinks_of $trunk]] == 1} { set trunk [[[[sinks_of $trunk] getInst] getFirstOutput] getNet] }

set ungated {}
foreach pin [sinks_of $trunk] {
  set instance [$pin getInst]
  if {![is_gate $instance]} {
    lappend ungated $pin
    continue
  }
  set branch [[$instance findITerm GCLK] getNet]
  add_gates [$instance getName] [sinks_of $branch] $trunk [[$instance findITerm GATE] getNet]
  odb::dbInst_destroy $instance
  odb::dbNet_destroy $branch
}
if {[llength $ungated]} { add_gates always_open $ungated $trunk "" }
detailed_placement
estimate_parasitics -placement
set_cts_config -skip_nets clock_leaf_*
# ORFS would copy the inverters that drive the macros' clocks.
foreach instance [[block] getInsts] {
  if {[string match *.clk.cell* [$instance getName]]} { $instance setDoNotTouch 1 }
}
