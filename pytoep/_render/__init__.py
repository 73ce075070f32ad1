"""The parts that both games' pictures are built from."""
