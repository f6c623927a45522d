"""Public data that is fetched ahead of time, so that no audit waits on the network."""
