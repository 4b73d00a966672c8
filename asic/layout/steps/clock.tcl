# The clock tree: one tree to the gates, and one branch behind each.
resume

# The tool leaves a net with one sink alone, but a macro's clock is too heavy for a gate.
proc strengthen_clock_of {macro} {
  set pin [$macro findITerm clk]
  set driver [[$pin getNet] getFirstOutput]
  if {$driver ne "NULL"} { [$driver getInst] swapMaster [[ord::get_db] findMaster [cell dlclkp_4]] }
  buffer_pin $pin clkbuf_16
}

# Registers without a gate get a buffer in its place, one for each square of the die. As one branch
# they would be the slowest, and the one that routing changes most.
proc gather_ungated {square_um} {
  set side [ord::microns_to_dbu $square_um]
  set squares {}
  foreach pin [[[block] findNet CLK] getITerms] {
    if {[string match [cell df*] [[[$pin getInst] getMaster] getName]]} {
      dict lappend squares [lmap along [[$pin getInst] getLocation] { expr {$along / $side} }] $pin
    }
  }
  foreach pins [dict values $squares] {
    set net [[[buffer_pin [lindex $pins 0] clkbuf_8] findITerm X] getNet]
    foreach pin [lrange $pins 1 end] {
      $pin disconnect
      $pin connect $net
    }
  }
}

# The mean time at which the clock reaches the registers behind a pin, in ns.
proc branch_latency {pin} {
  set pending [list $pin]
  while {[llength $pending]} {
    set pending [lassign $pending pin]
    set instance [$pin getInst]
    if {[$instance isBlock] || [$instance findITerm Q] ne "NULL"} {
      lappend arrivals [clock_arrival [[sta::find_instance [$instance getName]] find_pin [port_of $pin]]]
    } else {
      foreach next [[[$instance getFirstOutput] getNet] getITerms] {
        if {[$next isInputSignal]} { lappend pending $next }
      }
    }
  }
  return [expr {[tcl::mathop::+ {*}$arrivals] / [llength $arrivals] * 1e9}]
}

# Delay each branch to match the slowest, coarsely and then finely. The tool's own balancing leaves
# more than 1 ns of skew between this many branches.
proc balance {roots} {
  foreach {kind ns} {clkdlybuf4s50_2 0.47 clkdlybuf4s25_2 0.21 clkbuf_2 0.11} {
    use_clock_tree {estimate_parasitics -placement}
    set latencies [lmap root $roots { branch_latency $root }]
    set slowest [tcl::mathfunc::max {*}$latencies]
    puts "branches take from [tcl::mathfunc::min {*}$latencies] to $slowest ns"
    set roots [lmap root $roots latency $latencies {
      for {set gap [expr {$slowest - $latency + 0.03}]} {$gap > $ns} {set gap [expr {$gap - $ns}]} {
        set root [[buffer_pin $root $kind] findITerm A]
      }
      set root
    }]
    detailed_placement
  }
}

foreach macro [macros] { strengthen_clock_of $macro }
gather_ungated 350
set roots [[[block] findNet CLK] getITerms]
detailed_placement

estimate_parasitics -placement
clock_tree_synthesis -root_buf [cell clkbuf_8] -buf_list [cell clkbuf_8] -no_insertion_delay \
  -sink_clustering_enable -sink_clustering_size 30 -sink_clustering_max_diameter 100 \
  -repair_clock_nets -dont_use_dummy_load -apply_ndr none
detailed_placement
balance $roots

use_clock_tree {estimate_parasitics -placement}
figure latency_ns $clock_latency
figure setup_slack_ns [sta::worst_slack -max]
figure hold_slack_ns [sta::worst_slack -min]
checkpoint
