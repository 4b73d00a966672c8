# Pins crowd the two lowest layers, so wires that only pass through are sent higher.
set_routing_layers -signal met1-met5 -clock met2-met5
foreach {layer reserved} {met1 0.5 met2 0.35 met3 0.1 met4 0.1 met5 0.1} {
  set_global_routing_layer_adjustment $layer $reserved
}
