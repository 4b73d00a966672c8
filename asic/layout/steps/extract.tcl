# The wires' resistance and capacitance, and the finished design in the forms that others read.
resume
# Extraction rewrites the wires, and drops the patches that give them their least area.
write_def final.def
write_db final.odb
write_verilog final.v
use_extracted_wires final.spef
write_sdc -no_timestamp final.sdc
