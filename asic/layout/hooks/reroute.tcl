# Remove the violations that the first passes left. This needs a process of its own, since one that has routed
# keeps the old violations on its list for ever.
detailed_route -no_pin_access -verbose 1 -output_drc $::env(REPORTS_DIR)/5_route_drc.rpt
