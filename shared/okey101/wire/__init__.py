"""Rules types to protobuf and back, and what servers and clients must agree on."""
