"""The command line, and all work with files and the network. The server never imports this."""
