"""Firebase Cloud Messaging: notifications to people's devices, and the topics that they follow."""
