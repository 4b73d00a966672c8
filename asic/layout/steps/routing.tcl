# The router's own rules, checked afresh on the finished layout.
resume
drt::check_drc -output_file routing-violations.txt
set report [open routing-violations.txt]
figure violations [regexp -all {violation type} [read $report]]
