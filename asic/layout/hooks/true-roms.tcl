# Undoes room-for-roms.tcl.
foreach {instance master} $::true_masters { $instance swapMaster $master }
