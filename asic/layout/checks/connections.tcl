# For Magic: the netlist that the shapes make.
drc off
gds read boxed.gds
# Magic would drop a cell without transistors, unless it is marked as a black box.
foreach box [list sky130_fd_sc_hd__tapvpwrvgnd_1 {*}$::env(BOXES)] {
  load $box
  property LEFview TRUE
}
load $::env(MODULE)
select top cell
file mkdir extracted
cd extracted
extract do local
extract no all
extract all
ext2spice lvs
ext2spice -o ../extracted.spice
feedback save ../extraction-warnings.txt
puts "figure warnings [feedback count]"
quit -noprompt
