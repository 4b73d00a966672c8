"""What the signer's hardware, firmware and model agree on: instructions, addresses, parameters."""
