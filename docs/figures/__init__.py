"""The stored results of the long flows, and the blocks of the manual that show them."""
