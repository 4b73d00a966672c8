# For mend.tcl, in a process of its own, since extraction drops the patches that give wires their least area.
read_db $::env(OBJECTS_DIR)/mending.odb
define_process_corner -ext_model_index 0 X
extract_parasitics -ext_model_file $::env(RCX_RULES)
write_spef $::env(OBJECTS_DIR)/mending.spef
