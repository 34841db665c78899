"""The simulation: services, people and what is still to come. It has no event loop, socket or process."""
