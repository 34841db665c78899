"""The seal: it joins the disk and the network, and has the kernel lock the agent in with them."""
