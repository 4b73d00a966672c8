# The wires' resistance and capacitance, and the finished design in the forms that others read.
resume
# Extraction rewrites the wires, and drops the patches that give them their least area.
write_def final.def
write_db final.odb
write_verilog final.v
define_process_corner -ext_model_index 0 typical
extract_parasitics -ext_model_file $platform/extraction.rules
write_spef final.spef
use_clock_tree {read_spef final.spef}
write_sdc -no_timestamp final.sdc
